format: 1
language: gremlin
title: A range on a key with a search index compares its words, not the text
fails_on: [hugegraph-1.7]
graph:
  keys: {text: string}
  vertex_labels:
    r: [text]
  indexes:
  - {label: r, keys: [text], type: search}
  vertices:
  - {id: v1, label: r, properties: {text: "silver trade mining"}}
query: g.V().has('text', lt('gold harbour'))
expect:
  values: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra \"v[v1]\""
  wrong: with pushdown
  culprit: has
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[text.lt(gold harbour)])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([text.lt(gold harbour)])]"
  extra: ["v[v1]"]
