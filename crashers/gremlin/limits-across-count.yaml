format: 1
language: gremlin
same_as: limits-across-unfold
fails_on: [tinkergraph-3.8, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {}
  vertex_labels:
    p: []
    q: []
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: q}
query: g.V().limit(2).limit(2).count().limit(1)
expect:
  values: [2]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: 1 instead of 2"
  wrong: with pushdown
  culprit: limit
  cure: EarlyLimitStrategy
  plan: "[TinkerGraphStep(vertex,[]), RangeGlobalStep(0,1), CountGlobalStep]"
  unpushed_plan: "[GraphStep(vertex,[]), RangeGlobalStep(0,2), RangeGlobalStep(0,2), CountGlobalStep, RangeGlobalStep(0,1)]"
  missing: [2]
  extra: [1]
