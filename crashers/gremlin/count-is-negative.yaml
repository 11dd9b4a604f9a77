format: 1
language: gremlin
title: count().is() with a negative bound throws
fails_on: [hugegraph-1.7]
graph:
  keys: {}
query: g.V().filter(__.count().is(gte(-2)))
expect:
  values: []
finding:
  oracle: error
  symptom: "IllegalArgumentException: Not a legal range: _ at CountStrategy.apply"
  telling: true
  message: "fails with pushdown: IllegalArgumentException: Not a legal range: [0, -2]"
  wrong: with pushdown
  culprit: filter
  cure: CountStrategy
  unpushed_plan: "[GraphStep(vertex,[]), TraversalFilterStep([CountGlobalStep, IsStep(gte(-2))])]"
