format: 1
language: gremlin
same_as: local-count-of-nothing
fails_on: [janusgraph-1.1, tinkergraph-3.8, hugegraph-1.7, tinkergraph-3.7]
graph:
  keys: {}
  vertex_labels:
    p: []
  vertices:
  - {id: v1, label: p}
query: g.V().filter(__.outE().local(__.count()).count().is(gt(0)))
expect:
  values: []
finding:
  oracle: pushdown
  symptom: wrong answer without pushdown
  difference: extra
  message: "wrong without pushdown: extra \"v[v1]\""
  wrong: without pushdown
  culprit: filter
  plan: "[JanusGraphStep(vertex,[]), JanusGraphMultiQueryStep, JanusGraphNoOpBarrierVertexOnlyStep(2500), TraversalFilterStep([JanusGraphVertexStep(OUT,edge), LocalStep([CountGlobalStep])])]"
  unpushed_plan: "[GraphStep(vertex,[]), TraversalFilterStep([VertexStep(OUT,edge), LocalStep([CountGlobalStep]), CountGlobalStep, IsStep(gt(0))])]"
  extra: ["v[v1]"]
