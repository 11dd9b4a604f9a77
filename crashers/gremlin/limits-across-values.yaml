format: 1
language: gremlin
same_as: limits-across-unfold
fails_on: [tinkergraph-3.8, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {n: int, m: int}
  vertex_labels:
    p: [n, m]
  vertices:
  - {id: v1, label: p, properties: {m: 2, n: 1}}
query: g.V().limit(1).limit(1).values().limit(1)
expect:
  count: 1
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra 1"
  wrong: with pushdown
  culprit: limit
  cure: EarlyLimitStrategy
  plan: "[TinkerGraphStep(vertex,[]), RangeGlobalStep(0,1), PropertiesStep(value)]"
  unpushed_plan: "[GraphStep(vertex,[]), RangeGlobalStep(0,1), RangeGlobalStep(0,1), PropertiesStep(value), RangeGlobalStep(0,1)]"
  extra: [1]
