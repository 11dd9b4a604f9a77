format: 1
language: gremlin
title: limit() and skip() after a second source count for each traverser apart
family:
  traits: ["E()", restart, window]
  any_symptom: true
fails_on: [janusgraph-1.1]
graph:
  keys: {}
  vertex_labels:
    p: []
  edge_labels:
    e: {from: p, to: p}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: p}
  edges:
  - {id: e1, label: e, from: v1, to: v2}
query: g.V().E().limit(1)
expect:
  values: ["e[e1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: repeated
  message: "wrong with pushdown: too often \"e[e1]\""
  wrong: with pushdown
  culprit: limit
  cure: JanusGraphStepStrategy
  plan: "[JanusGraphStep(vertex,[]), JanusGraphStep(edge,[])]"
  unpushed_plan: "[GraphStep(vertex,[]), GraphStep(edge,[]), RangeGlobalStep(0,1)]"
  extra: ["e[e1]"]
