format: 1
language: gremlin
title: min() of a mixed index that has never had an entry is 0
fails_on: [janusgraph-1.1]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
  indexes:
  - {label: p, keys: [n], type: range}
query: g.V().has('n').values('n').min()
expect:
  values: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra 0"
  wrong: with pushdown
  culprit: min
  cure: JanusGraphMixedIndexAggStrategy
  plan: "[JanusGraphMixedIndexAggStep]"
  unpushed_plan: "[GraphStep(vertex,[]), TraversalFilterStep([PropertiesStep([n],value)]), PropertiesStep([n],value), MinGlobalStep]"
  extra: [0]
