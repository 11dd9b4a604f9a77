format: 1
language: gremlin
same_as: empty-range-drops-count
fails_on: [tinkergraph-3.8, hugegraph-1.7, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {}
query: g.V().limit(0).limit(1).count()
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
  unpushed_plan: "[GraphStep(vertex,[]), RangeGlobalStep(0,0), RangeGlobalStep(0,1), CountGlobalStep]"
  missing: [0]
