format: 1
language: gremlin
title: local() around count() yields a count although no traverser reached it
family:
  traits: [count, local]
  any_symptom: true
fails_on: [hugegraph-1.7, tinkergraph-3.8, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {}
query: g.V().local(__.count()).count()
expect:
  values: [0]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: extra
  message: "wrong with and without pushdown: extra 1"
  wrong: with and without pushdown
  culprit: count
  plan: "[HugeGraphStep(vertex,[]), LocalStep([CountGlobalStep]), CountGlobalStep]"
  unpushed_plan: "[GraphStep(vertex,[]), LocalStep([CountGlobalStep]), CountGlobalStep]"
  extra: [1]
