format: 1
language: gremlin
title: Ordering by the same key twice throws
family:
  traits: [ordered-twice]
  any_symptom: true
fails_on: [janusgraph-1.1]
graph:
  keys: {n: int}
query: g.V().order().by('n').by('n')
expect:
  values: []
finding:
  oracle: error
  symptom: "IllegalArgumentException: orders _ at GraphCentricQueryBuilder.orderBy"
  telling: true
  message: "fails with pushdown: IllegalArgumentException: orders [[ASC(n)]] already contains key [n]"
  wrong: with pushdown
  culprit: order
  cure: JanusGraphStepStrategy
  plan: "[JanusGraphStep(vertex,[])]"
  unpushed_plan: "[GraphStep(vertex,[]), OrderGlobalStep([[value(n), asc], [value(n), asc]])]"
