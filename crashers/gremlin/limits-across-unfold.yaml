format: 1
language: gremlin
title: After two limit() steps in a row, a later one is lost
fails_on: [janusgraph-1.1, tinkergraph-3.8, hugegraph-1.7, tinkergraph-3.7]
graph:
  keys: {}
  vertex_labels:
    q: []
  vertices:
  - {id: v1, label: q}
  - {id: v2, label: q}
query: g.V().fold().limit(1).limit(1).unfold().limit(1)
expect:
  count: 1
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra \"v[v2]\""
  wrong: with pushdown
  culprit: limit
  cure: EarlyLimitStrategy
  plan: "[JanusGraphStep(vertex,[]), FoldStep, RangeGlobalStep(0,1), UnfoldStep]"
  unpushed_plan: "[GraphStep(vertex,[]), FoldStep, RangeGlobalStep(0,1), RangeGlobalStep(0,1), UnfoldStep, RangeGlobalStep(0,1)]"
  extra: ["v[v2]"]
