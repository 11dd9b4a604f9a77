format: 1
language: gremlin
same_as: either-word-misses-edge
fails_on: [hugegraph-1.7]
graph:
  keys: {text: string}
  vertex_labels:
    p: [text]
    r: []
  edge_labels:
    e: {from: r, to: p, keys: [text]}
  indexes:
  - {label: e, keys: [text], type: search}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: r}
  edges:
  - {id: e1, label: e, from: v2, to: v1, properties: {text: "harbour quartz"}}
query: g.E().has('text', Text.contains('ab').or(Text.contains('harbour')))
page_size: 2
finding:
  oracle: paging
  symptom: wrong pages by cursor
  difference: extra
  message: "paged by cursor at 2: extra \"e[e1]\""
  wrong: paged by cursor
  culprit: has
  plan: "[HugeGraphStep(Edge,[text.or(TEXT_CONTAINS(ab), TEXT_CONTAINS(harbour))])]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([text.or(TEXT_CONTAINS(ab), TEXT_CONTAINS(harbour))])]"
  extra: ["e[e1]"]
