format: 1
language: gremlin
title: count().is() returns a count that CountStrategy has cut short
fails_on: [janusgraph-1.1, hugegraph-1.7, tinkergraph-3.8, tinkergraph-3.7]
graph:
  keys: {}
  vertex_labels:
    p: []
    q: []
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: q}
query: g.V().count().is(gt(0))
expect:
  values: [2]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: 1 instead of 2"
  wrong: with pushdown
  culprit: is
  cure: CountStrategy
  plan: "[JanusGraphStep([]), CountGlobalStep, IsStep(gt(0))]"
  unpushed_plan: "[GraphStep(vertex,[]), CountGlobalStep, IsStep(gt(0))]"
