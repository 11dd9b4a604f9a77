format: 1
language: gremlin
title: Paging by label stops early at an entry that a dropped vertex's edge left
same_as: stale-edge-index
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    p: []
    q: []
  edge_labels:
    e: {from: q, to: p}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: q}
  - {id: v3, label: p}
  edges:
  - {id: e1, label: e, from: v2, to: v3}
  - {id: e2, label: e, from: v2, to: v1}
  writes:
  - {op: drop, id: v1}
query: g.E().hasLabel('e')
page_size: 1
expect:
  values: ["e[e1]"]
finding:
  oracle: paging
  symptom: wrong pages by cursor
  difference: missing
  message: "paged by cursor at 1: missing \"e[e1]\""
  wrong: paged by cursor
  culprit: hasLabel
  plan: "[HugeGraphStep(Edge,[~label.eq(e)])]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([~label.eq(e)])]"
  missing: ["e[e1]"]
