format: 1
language: gremlin
title: Four range steps in a row are merged into a range that is empty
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
  - {id: v3, label: q}
query: g.V().skip(1).limit(2).skip(1).limit(1)
expect:
  count: 1
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"v[v1]\""
  wrong: with pushdown
  culprit: limit
  cure: EarlyLimitStrategy
  plan: "[TinkerGraphStep(vertex,[]), RangeGlobalStep(1,2), RangeGlobalStep(1,-1)]"
  unpushed_plan: "[GraphStep(vertex,[]), RangeGlobalStep(1,-1), RangeGlobalStep(0,2), RangeGlobalStep(1,-1), RangeGlobalStep(0,1)]"
  missing: ["v[v1]"]
