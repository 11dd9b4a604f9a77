format: 1
language: gremlin
same_as: overlapping-or
fails_on: [hugegraph-1.7]
graph:
  keys: {text: string}
  vertex_labels:
    p: [text]
  indexes:
  - {label: p, keys: [text], type: search}
  vertices:
  - {id: v1, label: p, properties: {text: "gold harbour trade"}}
query: g.V().has('text', Text.contains('harbour').or(Text.contains('trade')))
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: repeated
  message: "wrong with pushdown: too often \"v[v1]\""
  wrong: with pushdown
  culprit: has
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[text.or(TEXT_CONTAINS(harbour), TEXT_CONTAINS(trade))])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([text.or(TEXT_CONTAINS(harbour), TEXT_CONTAINS(trade))])]"
  extra: ["v[v1]"]
