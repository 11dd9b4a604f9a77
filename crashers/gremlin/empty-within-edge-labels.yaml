format: 1
language: gremlin
title: hasLabel(within()) after outE() keeps every edge
fails_on: [tinkergraph-3.8, hugegraph-1.7, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {}
  vertex_labels:
    p: []
    q: []
  edge_labels:
    e: {from: q, to: p}
  vertices:
  - {id: v1, label: q}
  - {id: v2, label: p}
  edges:
  - {id: e1, label: e, from: v1, to: v2}
query: g.V().outE().hasLabel(within())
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
  plan: "[TinkerGraphStep(vertex,[]), VertexStep(OUT,edge), HasStep]"
  unpushed_plan: "[GraphStep(vertex,[]), VertexStep(OUT,edge), HasStep([~label.within([])])]"
  extra: ["e[e1]"]
