format: 1
language: gremlin
title: Two hasLabel() steps with several labels each throw
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    p: []
    q: []
  vertices:
  - {id: v1, label: p}
query: g.V().hasLabel('p', 'q').hasLabel('q', 'p')
expect:
  values: ["v[v1]"]
finding:
  oracle: error
  symptom: "IllegalStateException: Illegal key _ with more than one value: _ at ConditionQuery.condition"
  telling: true
  message: "fails with pushdown: IllegalStateException: Illegal key 'LABEL' with more than one value: [23, 22]"
  wrong: with pushdown
  culprit: hasLabel
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[~label.within([p, q]), ~label.within([q, p])])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([~label.within([p, q]), ~label.within([q, p])])]"
