format: 1
language: gremlin
title: Ranges that together select nothing also remove the count() after them
family:
  traits: [merge-to-nothing]
  any_symptom: true
fails_on: [tinkergraph-3.8, hugegraph-1.7, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {}
query: g.V().limit(1).skip(1).count()
expect:
  values: [0]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing 0"
  wrong: with pushdown
  culprit: count
  cure: EarlyLimitStrategy
  plan: "[TinkerGraphStep(vertex,[]), DiscardStep]"
  unpushed_plan: "[GraphStep(vertex,[]), RangeGlobalStep(0,1), RangeGlobalStep(1,-1), CountGlobalStep]"
  missing: [0]
