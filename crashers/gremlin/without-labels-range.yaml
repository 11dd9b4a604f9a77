format: 1
language: gremlin
title: without() on labels beside a range index throws
link: https://github.com/apache/hugegraph/pull/2994
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
    z: []
query: g.V().has('n', 1).hasLabel(without('p', 'z'))
expect:
  values: []
finding:
  oracle: error
  symptom: "HugeException: Can't do index query with _ at GraphIndexTransaction.queryIndex"
  telling: true
  message: "fails with pushdown: HugeException: Can't do index query with [LABEL != 69, LABEL != 71] and [65 == 1]"
  wrong: with pushdown
  culprit: hasLabel
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[n.eq(1), ~label.without([p, z])])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([n.eq(1), ~label.without([p, z])])]"
