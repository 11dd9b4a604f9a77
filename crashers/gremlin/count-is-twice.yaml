format: 1
language: gremlin
same_as: count-is-truncated
fails_on: [tinkergraph-3.8, hugegraph-1.7, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {}
  vertex_labels:
    p: []
  vertices:
  - {id: v1, label: p}
query: g.V().filter(__.count().is(gt(-1)).is(0))
expect:
  values: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra \"v[v1]\""
  wrong: with pushdown
  culprit: filter
  cure: CountStrategy
  plan: "[TinkerGraphStep(vertex,[]), TraversalFilterStep([RangeGlobalStep(0,0), CountGlobalStep, IsStep(gt(-1)), IsStep(eq(0))])]"
  unpushed_plan: "[GraphStep(vertex,[]), TraversalFilterStep([CountGlobalStep, IsStep(gt(-1)), IsStep(eq(0))])]"
  extra: ["v[v1]"]
