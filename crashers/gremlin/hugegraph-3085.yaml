format: 1
language: gremlin
title: A nested predicate on a count is evaluated against a truncated count
link: https://github.com/apache/hugegraph/issues/3085
fails_on: [hugegraph-1.7, janusgraph-1.1, tinkergraph-3.8, tinkergraph-3.7]
graph:
  keys: {}
  vertex_labels:
    p: []
  vertices:
  - {id: v1, label: p}
query: g.V().filter(__.count().is(eq(1).or(eq(9)).and(gte(0))))
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"v[v1]\""
  wrong: with pushdown
  culprit: filter
  cure: CountStrategy
  plan: "[HugeGraphStep(vertex,[]), TraversalFilterStep([RangeGlobalStep(0,0), CountGlobalStep, IsStep(and(or(eq(1), eq(9)), gte(0)))])]"
  unpushed_plan: "[GraphStep(vertex,[]), TraversalFilterStep([CountGlobalStep, IsStep(and(or(eq(1), eq(9)), gte(0)))])]"
  missing: ["v[v1]"]
