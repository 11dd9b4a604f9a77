format: 1
language: gremlin
same_as: empty-without
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    p: []
  vertices:
  - {id: v1, label: p}
query: g.V().hasId(without())
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"v[v1]\""
  wrong: with pushdown
  culprit: hasId
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[~id.without([])])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([~id.without([])])]"
  missing: ["v[v1]"]
