format: 1
language: gremlin
title: Paging bothE() loses the edge after a self-loop
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    r: []
  edge_labels:
    e: {from: r, to: r}
    w: {from: r, to: r}
  vertices:
  - {id: v1, label: r}
  - {id: v2, label: r}
  edges:
  - {id: e1, label: e, from: v2, to: v2}
  - {id: e2, label: w, from: v1, to: v2}
query: g.V('v2').bothE()
page_size: 2
expect:
  values: ["e[e1]", "e[e1]", "e[e2]"]
finding:
  oracle: paging
  symptom: wrong pages by cursor
  difference: missing
  message: "paged by cursor at 2: missing \"e[e2]\""
  wrong: paged by cursor
  culprit: bothE
  plan: "[HugeGraphStep(vertex,[v2]), HugeVertexStep(BOTH,edge)]"
  unpushed_plan: "[GraphStep(vertex,[v2]), VertexStep(BOTH,edge)]"
  missing: ["e[e2]"]
