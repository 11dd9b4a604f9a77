format: 1
language: gremlin
title: min() after an empty within() throws
fails_on: [janusgraph-1.1]
graph:
  keys: {n: int}
query: g.V().has('n', within()).values('n').min()
expect:
  values: []
finding:
  oracle: error
  symptom: "IndexOutOfBoundsException: Index _ out of bounds for length _ at JointIndexQuery.getQuery"
  telling: true
  message: "fails with pushdown: IndexOutOfBoundsException: Index 0 out of bounds for length 0"
  wrong: with pushdown
  culprit: min
  cure: JanusGraphMixedIndexAggStrategy
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([n.within([])]), PropertiesStep([n],value), MinGlobalStep]"
