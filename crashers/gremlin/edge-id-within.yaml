format: 1
language: gremlin
title: hasId(within()) on the edges of a vertex throws a NullPointerException
fails_on: [janusgraph-1.1]
graph:
  keys: {}
  vertex_labels:
    p: []
    q: []
  edge_labels:
    e: {from: q, to: p}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: q}
  edges:
  - {id: e1, label: e, from: v2, to: v1}
query: g.V().outE().hasId(within('e1'))
expect:
  values: ["e[e1]"]
finding:
  oracle: error
  symptom: "NullPointerException: Expected valid relation id: _ at BaseVertexCentricQueryBuilder.addConstraint"
  telling: true
  message: "fails with pushdown: NullPointerException: Expected valid relation id: [1ycc-Sv2-4p3p-Sv1]"
  wrong: with pushdown
  culprit: hasId
  cure: JanusGraphLocalQueryOptimizerStrategy
  plan: "[JanusGraphStep(vertex,[]), JanusGraphMultiQueryStep, JanusGraphNoOpBarrierVertexOnlyStep(2500), JanusGraphVertexStep([~id.within([1ycc-Sv2-4p3p-Sv1])])]"
  unpushed_plan: "[GraphStep(vertex,[]), VertexStep(OUT,edge), HasStep([~id.within([1ycc-Sv2-4p3p-Sv1])])]"
