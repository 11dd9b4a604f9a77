format: 1
language: gremlin
same_as: without-labels-range
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
query: g.V().hasId(gt('v4')).has('n', 1)
expect:
  values: []
finding:
  oracle: error
  symptom: "HugeException: Can't do index query with _ at GraphIndexTransaction.queryIndex"
  telling: true
  message: "fails with pushdown: HugeException: Can't do index query with [ID > v4] and [86 == 1]"
  wrong: with pushdown
  culprit: has
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[~id.gt(v4), n.eq(1)])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([~id.gt(v4), n.eq(1)])]"
