format: 1
language: gremlin
title: Two text searches in or() miss an edge that only the second matches
fails_on: [hugegraph-1.7]
graph:
  keys: {text: string}
  vertex_labels:
    p: [text]
  edge_labels:
    e: {from: p, to: p, keys: [text]}
  indexes:
  - {label: e, keys: [text], type: search}
  vertices:
  - {id: v1, label: p}
  edges:
  - {id: e1, label: e, from: v1, to: v1, properties: {text: mining}}
query: g.E().has('text', Text.contains('quartz').or(Text.contains('mining')))
expect:
  values: ["e[e1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"e[e1]\""
  wrong: with pushdown
  culprit: has
  plan: "[HugeGraphStep(Edge,[text.or(TEXT_CONTAINS(quartz), TEXT_CONTAINS(mining))])]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([text.or(TEXT_CONTAINS(quartz), TEXT_CONTAINS(mining))])]"
  missing: ["e[e1]"]
