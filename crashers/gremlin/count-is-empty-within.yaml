format: 1
language: gremlin
title: count().is() with an empty within() or without() throws
fails_on: [hugegraph-1.7, janusgraph-1.1, tinkergraph-3.8, tinkergraph-3.7]
graph:
  keys: {}
query: g.V().count().is(within())
expect:
  values: []
finding:
  oracle: error
  symptom: NoSuchElementException at CountStrategy.apply
  telling: true
  message: "fails with pushdown: NoSuchElementException"
  wrong: with pushdown
  culprit: is
  cure: CountStrategy
  unpushed_plan: "[GraphStep(vertex,[]), CountGlobalStep, IsStep(within([]))]"
