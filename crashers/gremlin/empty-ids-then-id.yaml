format: 1
language: gremlin
title: hasId() after an empty hasId(within()) throws a NullPointerException
fails_on: [hugegraph-1.7, tinkergraph-3.8, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {}
  vertex_labels:
    p: []
    r: []
  edge_labels:
    e: {from: r, to: p}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: r}
  edges:
  - {id: e1, label: e, from: v2, to: v1}
query: g.E().hasId(within()).hasId('e1')
expect:
  values: []
finding:
  oracle: error
  symptom: "NullPointerException: Cannot read the array length because _ is null at TraversalUtil.extractHasContainer"
  telling: true
  message: "fails with pushdown: NullPointerException: Cannot read the array length because \"graphStep.ids\" is null"
  wrong: with pushdown
  culprit: hasId
  cure: HugeGraphStepStrategy
  unpushed_plan: "[GraphStep(edge,[]), HasStep([~id.within([]), ~id.eq(Sv2>7>7>>Sv1)])]"
