format: 1
language: gremlin
title: An empty within() inside or() throws a NullPointerException
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
query: g.V().has('n', within().or(eq(1)))
expect:
  values: []
finding:
  oracle: error
  symptom: "NullPointerException: The _t be null at ConditionQueryFlatten.flattenIn"
  telling: true
  message: "fails with pushdown: NullPointerException: The 'right condition' can't be null"
  wrong: with pushdown
  culprit: has
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[n.or(within([]), eq(1))])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([n.or(within([]), eq(1))])]"
