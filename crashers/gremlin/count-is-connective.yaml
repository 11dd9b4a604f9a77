format: 1
language: gremlin
same_as: hugegraph-3085
fails_on: [tinkergraph-3.8, hugegraph-1.7, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {}
  vertex_labels:
    p: []
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: p}
  - {id: v3, label: p}
  - {id: v4, label: p}
  - {id: v5, label: p}
query: g.V().count().is(eq(5L).and(eq(5L)).or(eq(2L)))
expect:
  values: [5]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing 5"
  wrong: with pushdown
  culprit: is
  cure: CountStrategy
  plan: "[TinkerGraphStep(vertex,[]), RangeGlobalStep(0,3), CountGlobalStep, IsStep(or(and(eq(5), eq(5)), eq(2)))]"
  unpushed_plan: "[GraphStep(vertex,[]), CountGlobalStep, IsStep(or(and(eq(5), eq(5)), eq(2)))]"
  missing: [5]
