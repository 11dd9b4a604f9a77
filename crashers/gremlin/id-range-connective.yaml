format: 1
language: gremlin
title: hasId() with two bounds throws, as it compares an Id with a string
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    p: []
  edge_labels:
    e: {from: p, to: p}
  vertices:
  - {id: v1, label: p}
  edges:
  - {id: e1, label: e, from: v1, to: v1}
query: g.V().out().hasId(eq('v1').or(lt('v1')))
expect:
  values: ["v[v1]"]
finding:
  oracle: error
  symptom: "IllegalArgumentException: Cannot compare _ at TraversalUtil.filterResult"
  telling: true
  message: "fails with pushdown: IllegalArgumentException: Cannot compare 'v1' (StringId) and 'v1' (String) as both need to be an instance of Number or Comparable (and of the same type)"
  wrong: with pushdown
  culprit: hasId
  plan: "[HugeGraphStep(vertex,[]), HugeVertexStep(OUT,Vertex,[~id.or(eq(v1), lt(v1))]), NoOpBarrierStep(2500)]"
  unpushed_plan: "[GraphStep(vertex,[]), VertexStep(OUT,vertex), HasStep([~id.or(eq(v1), lt(v1))])]"
