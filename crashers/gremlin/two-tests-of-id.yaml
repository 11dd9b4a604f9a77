format: 1
language: gremlin
same_as: two-tests-of-text
fails_on: [hugegraph-1.7]
graph:
  keys: {}
query: g.V().hasId(eq('v9').and(lt('v1')))
expect:
  values: []
finding:
  oracle: error
  symptom: "IllegalArgumentException: Can't compare between _ at ConditionQueryFlatten.compare"
  telling: true
  message: "fails with pushdown: IllegalArgumentException: Can't compare between ID == v9 and ID < v1"
  wrong: with pushdown
  culprit: hasId
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[~id.and(eq(v9), lt(v1))])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([~id.and(eq(v9), lt(v1))])]"
