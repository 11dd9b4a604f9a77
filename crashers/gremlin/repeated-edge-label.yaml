format: 1
language: gremlin
title: hasLabel() with the same label twice after outE() returns each edge twice
fails_on: [tinkergraph-3.8, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {}
  vertex_labels:
    q: []
    r: []
  edge_labels:
    k: {from: r, to: q}
  vertices:
  - {id: "2199023255552", label: q}
  - {id: v8, label: r}
  edges:
  - {id: e1, label: k, from: v8, to: "2199023255552"}
query: g.V().outE().hasLabel('k', 'k')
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
  plan: "[TinkerGraphStep(vertex,[]), VertexStep(OUT,[k, k],edge)]"
  unpushed_plan: "[GraphStep(vertex,[]), VertexStep(OUT,edge), HasStep([~label.within([k, k])])]"
