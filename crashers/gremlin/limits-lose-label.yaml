format: 1
language: gremlin
title: Two limit() steps in a row lose the step label after them
family:
  traits: [merge-labelled]
  any_symptom: true
fails_on: [tinkergraph-3.8, hugegraph-1.7, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {}
  vertex_labels:
    p: []
  vertices:
  - {id: v1, label: p}
query: g.V().limit(1).limit(1).as('a').where(eq('a'))
expect:
  values: ["v[v1]"]
finding:
  oracle: error
  symptom: "Scoping$KeyNotFoundException: Neither the map, sideEffects, nor path has a _: _ at Scoping.getScopeValue"
  telling: true
  message: "fails with pushdown: Scoping$KeyNotFoundException: Neither the map, sideEffects, nor path has a a-key: WherePredicateStep(null,eq(a))"
  wrong: with pushdown
  culprit: where
  cure: EarlyLimitStrategy
  plan: "[TinkerGraphStep(vertex,[]), RangeGlobalStep(0,1), WherePredicateStep(null,eq(a))]"
  unpushed_plan: "[GraphStep(vertex,[]), RangeGlobalStep(0,1), RangeGlobalStep(0,1)@[a], WherePredicateStep(null,eq(a))]"
