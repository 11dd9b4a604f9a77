format: 1
language: gremlin
title: count().is(without()) is tested against a count that was cut short
fails_on: [tinkergraph-3.8, janusgraph-1.1, tinkergraph-3.7, hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    p: []
  vertices:
  - {id: v1, label: p}
query: g.V().filter(__.count().is(without(0)))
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
  plan: "[TinkerGraphStep(vertex,[]), TraversalFilterStep([RangeGlobalStep(0,0), CountGlobalStep, IsStep(without([0]))])]"
  unpushed_plan: "[GraphStep(vertex,[]), TraversalFilterStep([CountGlobalStep, IsStep(without([0]))])]"
  missing: ["v[v1]"]
