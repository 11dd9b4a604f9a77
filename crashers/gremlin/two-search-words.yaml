format: 1
language: gremlin
title: Two text searches on one key throw
fails_on: [hugegraph-1.7]
graph:
  keys: {text: string}
  vertex_labels:
    q: [text]
  indexes:
  - {label: q, keys: [text], type: search}
query: g.V().has('text', 'harbour').has('text', Text.contains('mining'))
expect:
  values: []
finding:
  oracle: error
  symptom: "IllegalStateException: Expect one user-property value of field _ at ConditionQuery.userpropValue"
  telling: true
  message: "fails with pushdown: IllegalStateException: Expect one user-property value of field '69', but got '2'"
  wrong: with pushdown
  culprit: has
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[text.eq(harbour), text.TEXT_CONTAINS(mining)])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([text.eq(harbour), text.TEXT_CONTAINS(mining)])]"
