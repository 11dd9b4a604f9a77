format: 1
language: gremlin
title: count().is(0) after two filters in an or() branch throws
fails_on: [hugegraph-1.7]
graph:
  keys: {}
query: g.V().or(__.dedup().dedup().count().is(0))
expect:
  values: []
finding:
  oracle: error
  symptom: "IndexOutOfBoundsException: Index _ out of bounds for length _ at DefaultTraversal.removeStep"
  telling: true
  message: "fails with pushdown: IndexOutOfBoundsException: Index -2 out of bounds for length 1"
  wrong: with pushdown
  culprit: or
  cure: CountStrategy
  unpushed_plan: "[GraphStep(vertex,[]), OrStep([[DedupGlobalStep, DedupGlobalStep, CountGlobalStep, IsStep(eq(0))]])]"
