format: 1
language: gremlin
same_as: edge-labels-joined
fails_on: [janusgraph-1.1]
graph:
  keys: {}
  vertex_labels:
    p: []
    q: []
  edge_labels:
    k: {from: q, to: p}
    w: {from: p, to: p}
  vertices:
  - {id: v1, label: p}
  edges:
  - {id: e1, label: w, from: v1, to: v1}
query: g.V().outE().hasLabel('k').hasLabel('k', 'w')
expect:
  values: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra \"e[e1]\""
  wrong: with pushdown
  culprit: hasLabel
  cure: InlineFilterStrategy
  plan: "[JanusGraphStep(vertex,[]), JanusGraphMultiQueryStep, JanusGraphNoOpBarrierVertexOnlyStep(2500), JanusGraphVertexStep(OUT,[k, k, w],edge)]"
  unpushed_plan: "[GraphStep(vertex,[]), VertexStep(OUT,edge), HasStep([~label.eq(k), ~label.within([k, w])])]"
  extra: ["e[e1]"]
