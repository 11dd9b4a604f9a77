format: 1
language: gremlin
title: eq() or a text search on a search index misses what only eq() matches
fails_on: [hugegraph-1.7]
graph:
  keys: {text: string}
  vertex_labels:
    q: [text]
  indexes:
  - {label: q, keys: [text], type: search}
  - {label: q, keys: [text], type: secondary}
  vertices:
  - {id: v1, label: q, properties: {text: silver}}
query: g.V().has('text', eq('silver').or(Text.contains('trade')))
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"v[v1]\""
  wrong: with pushdown
  culprit: has
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[text.or(eq(silver), TEXT_CONTAINS(trade))])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([text.or(eq(silver), TEXT_CONTAINS(trade))])]"
  missing: ["v[v1]"]
