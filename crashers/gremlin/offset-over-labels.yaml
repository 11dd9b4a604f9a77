format: 1
language: gremlin
title: An offset is applied to each label's edges apart, which loses edges
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    q: []
  edge_labels:
    k: {from: q, to: q}
    w: {from: q, to: q}
  vertices:
  - {id: v1, label: q}
  - {id: v2, label: q}
  edges:
  - {id: e1, label: k, from: v1, to: v1}
  - {id: e2, label: w, from: v2, to: v2}
query: g.E().hasLabel(eq('k').or(eq('w'))).skip(1)
expect:
  count: 1
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"e[e1]\""
  wrong: with pushdown
  culprit: skip
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Edge,[~label.or(eq(k), eq(w))]), RangeGlobalStep(0,9223372036854775807)]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([~label.or(eq(k), eq(w))]), RangeGlobalStep(1,-1)]"
