format: 1
language: gremlin
title: hasValue() misses an equal number of another type
fails_on: [janusgraph-1.1]
graph:
  keys: {l: long, n: int}
  vertex_labels:
    r: [l]
  vertices:
  - {id: v1, label: r, properties: {l: 2}}
query: g.V().properties().hasValue(2.0d)
expect:
  values: [{key: l, value: 2}]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing {\"key\": \"l\", \"value\": 2}"
  wrong: with pushdown
  culprit: hasValue
  cure: JanusGraphLocalQueryOptimizerStrategy
  plan: "[JanusGraphStep(vertex,[]), JanusGraphMultiQueryStep, JanusGraphNoOpBarrierVertexOnlyStep(2500), JanusGraphPropertiesStep([~value.eq(2.0)]), NoOpBarrierStep(2500)]"
  unpushed_plan: "[GraphStep(vertex,[]), PropertiesStep(property), HasStep([~value.eq(2.0)])]"
