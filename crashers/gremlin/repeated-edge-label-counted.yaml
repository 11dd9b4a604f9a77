format: 1
language: gremlin
same_as: repeated-edge-label
fails_on: [tinkergraph-3.8, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {}
  vertex_labels:
    p: []
    q: []
  edge_labels:
    e: {from: p, to: q}
  vertices:
  - {id: v1, label: q}
  - {id: v2, label: p}
  edges:
  - {id: e1, label: e, from: v2, to: v1}
query: g.V().filter(__.outE().hasLabel('e', 'e').count().is(2))
expect:
  values: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra \"v[v2]\""
  wrong: with pushdown
  culprit: filter
  cure: InlineFilterStrategy
  plan: "[TinkerGraphStep(vertex,[]), TraversalFilterStep([VertexStep(OUT,[e, e],edge), RangeGlobalStep(0,3), CountGlobalStep, IsStep(eq(2))])]"
  unpushed_plan: "[GraphStep(vertex,[]), TraversalFilterStep([VertexStep(OUT,edge), HasStep([~label.within([e, e])]), CountGlobalStep, IsStep(eq(2))])]"
  extra: ["v[v2]"]
