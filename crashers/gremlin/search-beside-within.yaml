format: 1
language: gremlin
title: A text search beside within() on another index finds nothing
fails_on: [hugegraph-1.7]
graph:
  keys: {text: string, n: int}
  vertex_labels:
    p: []
    q: [n]
  edge_labels:
    k: {from: q, to: p, keys: [text, n]}
  indexes:
  - {label: k, keys: [text], type: search}
  - {label: k, keys: [n], type: secondary}
  vertices:
  - {id: v1, label: q}
  - {id: v2, label: p}
  edges:
  - {id: e1, label: k, from: v1, to: v2, properties: {n: 1, text: "harbour harbour"}}
query: g.E().has('n', within(1, 2)).has('text', Text.contains('harbour'))
expect:
  values: ["e[e1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"e[e1]\""
  wrong: with pushdown
  culprit: has
  plan: "[HugeGraphStep(Edge,[n.within([1, 2]), text.TEXT_CONTAINS(harbour)])]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([n.within([1, 2]), text.TEXT_CONTAINS(harbour)])]"
  missing: ["e[e1]"]
