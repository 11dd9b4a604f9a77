format: 1
language: gremlin
title: gt() of the greatest long on a Lucene index overflows
fails_on: [janusgraph-1.1]
graph:
  keys: {l: long}
  vertex_labels:
    q: [l]
  indexes:
  - {label: q, keys: [l], type: range}
query: g.V().has('l', gt(9223372036854775807L))
expect:
  values: []
finding:
  oracle: error
  symptom: "ArithmeticException: long overflow at LuceneIndex.numericQuery"
  telling: true
  message: "fails with pushdown: ArithmeticException: long overflow"
  wrong: with pushdown
  culprit: has
  cure: JanusGraphStepStrategy
  plan: "[JanusGraphStep([],[l.gt(9223372036854775807)])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([l.gt(9223372036854775807)])]"
