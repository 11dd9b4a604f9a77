format: 1
language: gremlin
title: A nested predicate on a count is evaluated against a truncated count
link: https://github.com/apache/hugegraph/issues/3085
fails_on: [hugegraph-1.7, janusgraph-1.1, tinkergraph-3.8]
graph:
  keys: {}
  vertex_labels:
    p: []
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: p}
query: g.V().count().is(gt(0))
expect:
  values: [2]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: 1 instead of 2"
  wrong: with pushdown
  culprit: is
  cure: CountStrategy
  plan: "[HugeGraphStep(vertex,[]), RangeGlobalStep(0,1), CountGlobalStep, IsStep(gt(0))]"
  unpushed_plan: "[GraphStep(vertex,[]), CountGlobalStep, IsStep(gt(0))]"
  missing: [2]
  extra: [1]
