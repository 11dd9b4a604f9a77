format: 1
language: gremlin
same_as: repeated-edge-label
fails_on: [tinkergraph-3.8]
graph:
  keys: {}
  vertex_labels:
    p: []
  edge_labels:
    k: {from: p, to: p}
    w: {from: p, to: p}
  vertices:
  - {id: v1, label: p}
  edges:
  - {id: e1, label: w, from: v1, to: v1}
query: g.V().outE().hasLabel('w').hasLabel('k', 'w')
expect:
  values: ["e[e1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: repeated
  message: "wrong with pushdown: too often \"e[e1]\""
  wrong: with pushdown
  culprit: hasLabel
  cure: InlineFilterStrategy
  plan: "[TinkerGraphStep(vertex,[]), VertexStep(OUT,[w, k, w],edge)]"
  unpushed_plan: "[GraphStep(vertex,[]), VertexStep(OUT,edge), HasStep([~label.eq(w), ~label.within([k, w])])]"
  extra: ["e[e1]"]
