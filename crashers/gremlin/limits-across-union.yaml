format: 1
language: gremlin
same_as: limits-across-unfold
fails_on: [tinkergraph-3.8, hugegraph-1.7, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {}
  vertex_labels:
    p: []
    q: []
  edge_labels:
    k: {from: p, to: q}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: q}
  edges:
  - {id: e1, label: k, from: v1, to: v2}
query: g.V().limit(1).limit(1).union(__.constant(3), __.outE()).limit(1)
expect:
  count: 1
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra \"e[e1]\""
  wrong: with pushdown
  culprit: limit
  cure: EarlyLimitStrategy
  plan: "[TinkerGraphStep(vertex,[]), RangeGlobalStep(0,1), UnionStep([[ConstantStep(3), EndStep], [VertexStep(OUT,edge), EndStep]])]"
  unpushed_plan: "[GraphStep(vertex,[]), RangeGlobalStep(0,1), RangeGlobalStep(0,1), UnionStep([[ConstantStep(3), EndStep], [VertexStep(OUT,edge), EndStep]]), RangeGlobalStep(0,1)]"
  extra: ["e[e1]"]
