format: 1
language: gremlin
same_as: hugegraph-3085
fails_on: [tinkergraph-3.8, janusgraph-1.1, tinkergraph-3.7, hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    p: []
  vertices:
  - {id: v1, label: p}
query: g.V().filter(__.count().is(gt(0).and(lt(1))))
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
  plan: "[TinkerGraphStep(vertex,[]), IdentityStep]"
  unpushed_plan: "[GraphStep(vertex,[]), TraversalFilterStep([CountGlobalStep, IsStep(and(gt(0), lt(1)))])]"
  extra: ["v[v1]"]
