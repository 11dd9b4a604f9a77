format: 1
language: gremlin
same_as: empty-without-in-or
fails_on: [janusgraph-1.1]
graph:
  keys: {n: int}
  vertex_labels:
    p: []
  edge_labels:
    e: {from: p, to: p, keys: [n]}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: p}
  edges:
  - {id: e1, label: e, from: v1, to: v2}
query: g.V().outE().has('n', without())
expect:
  values: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra \"e[e1]\""
  wrong: with pushdown
  culprit: has
  cure: JanusGraphLocalQueryOptimizerStrategy
  plan: "[JanusGraphStep(vertex,[]), JanusGraphMultiQueryStep, JanusGraphNoOpBarrierVertexOnlyStep(2500), JanusGraphVertexStep([n.without([])])]"
  unpushed_plan: "[GraphStep(vertex,[]), VertexStep(OUT,edge), HasStep([n.without([])])]"
  extra: ["e[e1]"]
