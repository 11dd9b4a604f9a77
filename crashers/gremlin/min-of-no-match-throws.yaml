format: 1
language: gremlin
title: min() throws if a mixed index has no match
fails_on: [janusgraph-1.1]
graph:
  keys: {n: int, m: int}
  vertex_labels:
    q: [n, m]
  indexes:
  - {label: q, keys: [m, n], type: shard}
  vertices:
  - {id: v1, label: q, properties: {m: 1}}
query: g.V().has('n').values('n').min()
expect:
  values: []
finding:
  oracle: error
  symptom: "ArrayIndexOutOfBoundsException: Index _ out of bounds for length _ at LuceneIndex.executeMin"
  telling: true
  message: "fails with pushdown: ArrayIndexOutOfBoundsException: Index 0 out of bounds for length 0"
  wrong: with pushdown
  culprit: min
  cure: JanusGraphMixedIndexAggStrategy
  plan: "[JanusGraphMixedIndexAggStep]"
  unpushed_plan: "[GraphStep(vertex,[]), TraversalFilterStep([PropertiesStep([n],value)]), PropertiesStep([n],value), MinGlobalStep]"
