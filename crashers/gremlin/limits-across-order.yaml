format: 1
language: gremlin
same_as: limits-across-unfold
fails_on: [tinkergraph-3.8, hugegraph-1.7, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {}
  vertex_labels:
    q: []
    r: []
  vertices:
  - {id: v1, label: q}
  - {id: v2, label: r}
query: g.V().limit(2).limit(2).order().by(T.id, Order.desc).limit(1)
expect:
  values: ["v[v2]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: \"v[v1]\" instead of \"v[v2]\""
  wrong: with pushdown
  culprit: limit
  cure: EarlyLimitStrategy
  plan: "[TinkerGraphStep(vertex,[]), RangeGlobalStep(0,1), OrderGlobalStep([[id, desc]])]"
  unpushed_plan: "[GraphStep(vertex,[]), RangeGlobalStep(0,2), RangeGlobalStep(0,2), OrderGlobalStep([[id, desc]]), RangeGlobalStep(0,1)]"
  missing: ["v[v2]"]
  extra: ["v[v1]"]
