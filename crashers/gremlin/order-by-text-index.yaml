format: 1
language: gremlin
title: Ordering by a key with a Lucene text index throws
fails_on: [janusgraph-1.1]
graph:
  keys: {text: string}
  vertex_labels:
    p: [text]
  indexes:
  - {label: p, keys: [text], type: search}
  vertices:
  - {id: v1, label: p, properties: {text: trade}}
query: g.V().has('text').order().by('text')
expect:
  values: ["v[v1]"]
finding:
  oracle: error
  symptom: "IllegalStateException: unexpected docvalues type NONE for field _. Re-index with correct docvalues type. at LuceneIndex.query"
  telling: true
  message: "fails with pushdown: IllegalStateException: unexpected docvalues type NONE for field 'text' (expected=SORTED). Re-index with correct docvalues type."
  wrong: with pushdown
  culprit: order
  cure: JanusGraphStepStrategy
  plan: "[JanusGraphStep([],[text.neq])]"
  unpushed_plan: "[GraphStep(vertex,[]), TraversalFilterStep([PropertiesStep([text],value)]), OrderGlobalStep([[value(text), asc]])]"
