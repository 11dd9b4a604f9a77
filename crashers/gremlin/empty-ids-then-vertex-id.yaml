format: 1
language: gremlin
same_as: empty-ids-then-id
fails_on: [tinkergraph-3.8, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {}
query: g.V().hasId(within()).hasId('v6')
expect:
  values: []
finding:
  oracle: error
  symptom: "NullPointerException: Cannot read the array length because _ is null at GraphStep.processHasContainerIds"
  telling: true
  message: "fails with pushdown: NullPointerException: Cannot read the array length because \"graphStep.ids\" is null"
  wrong: with pushdown
  culprit: hasId
  cure: TinkerGraphStepStrategy
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([~id.within([]), ~id.eq(v6)])]"
