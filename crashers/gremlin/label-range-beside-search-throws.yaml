format: 1
language: gremlin
same_as: label-range-two-indexes-throws
fails_on: [hugegraph-1.7]
graph:
  keys: {text: string}
  vertex_labels:
    q: [text]
  indexes:
  - {label: q, keys: [text], type: search}
query: g.V().has('text', Text.contains('harbour')).hasLabel(lt('q'))
expect:
  values: []
finding:
  oracle: error
  symptom: "NullPointerException: Cannot invoke _ is null at GraphIndexTransaction.doIndexQuery"
  telling: true
  message: "fails with pushdown: NullPointerException: Cannot invoke \"org.apache.hugegraph.backend.query.ConditionQuery.paging()\" because \"query\" is null"
  wrong: with pushdown
  culprit: hasLabel
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[text.TEXT_CONTAINS(harbour), ~label.lt(q)])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([text.TEXT_CONTAINS(harbour), ~label.lt(q)])]"
