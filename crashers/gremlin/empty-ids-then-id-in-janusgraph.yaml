format: 1
language: gremlin
same_as: empty-ids-then-id
fails_on: [janusgraph-1.1]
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
  symptom: "NullPointerException: Cannot read the array length because _ is null at HasStepFolder.foldInIds"
  telling: true
  message: "fails with pushdown: NullPointerException: Cannot read the array length because \"graphStep.ids\" is null"
  wrong: with pushdown
  culprit: hasId
  cure: JanusGraphStepStrategy
  unpushed_plan: "[GraphStep(edge,[]), HasStep([~id.within([]), ~id.eq(jdo-Sv2-2711-Sv1)])]"
