format: 1
language: gremlin
title: dedup().by() is moved before order(), so the wrong duplicate survives
fails_on: [tinkergraph-3.8, hugegraph-1.7, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {}
  vertex_labels:
    r: []
  vertices:
  - {id: v1, label: r}
  - {id: v2, label: r}
query: g.V().order().by(T.id, Order.desc).dedup().by(__.label())
expect:
  values: ["v[v2]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: \"v[v1]\" instead of \"v[v2]\""
  wrong: with pushdown
  culprit: dedup
  cure: FilterRankingStrategy
  plan: "[TinkerGraphStep(vertex,[]), DedupGlobalStep(null,label), OrderGlobalStep([[id, desc]])]"
  unpushed_plan: "[GraphStep(vertex,[]), OrderGlobalStep([[id, desc]]), DedupGlobalStep(null,[LabelStep])]"
  missing: ["v[v2]"]
  extra: ["v[v1]"]
