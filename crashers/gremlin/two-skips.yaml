format: 1
language: gremlin
title: Two skip() steps in a row throw
fails_on: [hugegraph-1.7, janusgraph-1.1, tinkergraph-3.8, tinkergraph-3.7]
graph:
  keys: {}
query: g.V().skip(1).skip(1)
expect:
  values: []
finding:
  oracle: error
  symptom: "IllegalArgumentException: Not a legal range: _ at EarlyLimitStrategy.moveRangeStep"
  telling: true
  message: "fails with pushdown: IllegalArgumentException: Not a legal range: [2, 0]"
  wrong: with pushdown
  culprit: skip
  cure: EarlyLimitStrategy
  unpushed_plan: "[GraphStep(vertex,[]), RangeGlobalStep(1,-1), RangeGlobalStep(1,-1)]"
