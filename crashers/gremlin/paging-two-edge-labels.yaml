format: 1
language: gremlin
title: Paging a vertex's edges over two labels loses edges
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    p: []
    r: []
  edge_labels:
    e: {from: p, to: r}
    k: {from: r, to: r}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: r}
  - {id: v3, label: p}
  - {id: v4, label: r}
  edges:
  - {id: e1, label: e, from: v3, to: v4}
  - {id: e2, label: k, from: v2, to: v4}
  - {id: e3, label: e, from: v1, to: v4}
query: g.V('v4').inE('k', 'e')
page_size: 2
expect:
  values: ["e[e1]", "e[e2]", "e[e3]"]
finding:
  oracle: paging
  symptom: wrong pages by cursor
  difference: missing
  message: "paged by cursor at 2: missing \"e[e1]\""
  wrong: paged by cursor
  culprit: inE
  plan: "[HugeGraphStep(vertex,[v4]), HugeVertexStep(IN,[k, e],edge)]"
  unpushed_plan: "[GraphStep(vertex,[v4]), VertexStep(IN,[k, e],edge)]"
  missing: ["e[e1]"]
