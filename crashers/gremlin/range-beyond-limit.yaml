format: 1
language: gremlin
title: A range that starts beyond an earlier limit throws
fails_on: [hugegraph-1.7]
graph:
  keys: {}
query: g.V().limit(1).barrier().range(2, 2)
expect:
  values: []
finding:
  oracle: error
  symptom: "IllegalArgumentException: Invalid range: _ at Query.range"
  telling: true
  message: "fails with pushdown: IllegalArgumentException: Invalid range: [2, 1)"
  wrong: with pushdown
  culprit: range
  cure: HugeGraphStepStrategy
  unpushed_plan: "[GraphStep(vertex,[]), RangeGlobalStep(0,1), NoOpBarrierStep, RangeGlobalStep(2,2)]"
