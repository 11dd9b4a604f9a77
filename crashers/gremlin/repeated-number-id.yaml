format: 1
language: gremlin
same_as: repeated-id
family:
  traits: [ids, same]
fails_on: [hugegraph-1.7, janusgraph-1.1, tinkergraph-3.8, tinkergraph-3.7]
graph:
  keys: {}
  vertex_labels:
    p: {ids: number}
  vertices:
  - {id: "2", label: p}
query: g.V().hasId(2L, 2L)
expect:
  values: ["v[2]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: repeated
  message: "wrong with pushdown: too often \"v[2]\""
  wrong: with pushdown
  culprit: hasId
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(vertex,[2, 2])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([~id.within([2, 2])])]"
  extra: ["v[2]"]
