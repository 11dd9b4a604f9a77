format: 1
language: gremlin
title: count().is(P.not()) is tested against a count that was cut short
fails_on: [tinkergraph-3.8]
graph:
  keys: {}
  vertex_labels:
    p: []
  vertices:
  - {id: v1, label: p}
query: g.V().filter(__.count().is(P.not(lte(0))))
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
  plan: "[TinkerGraphStep(vertex,[]), TraversalFilterStep([RangeGlobalStep(0,0), CountGlobalStep, IsStep(not(lte(0)))])]"
  unpushed_plan: "[GraphStep(vertex,[]), TraversalFilterStep([CountGlobalStep, IsStep(not(lte(0)))])]"
  missing: ["v[v1]"]
