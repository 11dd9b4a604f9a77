format: 1
language: gremlin
title: A count from a mixed index ignores the offset
fails_on: [janusgraph-1.1]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
  indexes:
  - {label: p, keys: [n], type: range}
  vertices:
  - {id: v1, label: p, properties: {n: 1}}
query: g.V().has('n').skip(1).count()
expect:
  values: [0]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: 1 instead of 0"
  wrong: with pushdown
  culprit: count
  cure: JanusGraphMixedIndexCountStrategy
  plan: "[JanusGraphMixedIndexAggStep]"
  unpushed_plan: "[GraphStep(vertex,[]), TraversalFilterStep([PropertiesStep([n],value)]), RangeGlobalStep(1,-1), CountGlobalStep]"
  missing: [0]
  extra: [1]
