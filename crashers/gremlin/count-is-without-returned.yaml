format: 1
language: gremlin
same_as: count-is-without
fails_on: [tinkergraph-3.8, hugegraph-1.7, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {}
  vertex_labels:
    p: []
    q: []
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: q}
  - {id: v3, label: p}
  - {id: v4, label: q}
  - {id: v5, label: q}
  - {id: v6, label: p}
query: g.V().count().is(without(5L))
expect:
  values: [6]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing 6"
  wrong: with pushdown
  culprit: is
  cure: CountStrategy
  plan: "[TinkerGraphStep(vertex,[]), RangeGlobalStep(0,5), CountGlobalStep, IsStep(without([5]))]"
  unpushed_plan: "[GraphStep(vertex,[]), CountGlobalStep, IsStep(without([5]))]"
  missing: [6]
