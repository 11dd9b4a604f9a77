format: 1
language: gremlin
title: hasId() with and() or or() matches nothing when it is given ids as strings
fails_on: [hugegraph-1.7, janusgraph-1.1]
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
  - {id: e1, label: k, from: v1, to: v2}
  - {id: e2, label: w, from: v2, to: v2}
query: g.E().hasId(eq('e2').or(eq('e1')))
expect:
  values: ["e[e1]", "e[e2]"]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: missing
  message: "wrong without pushdown: missing \"e[e1]\", \"e[e2]\""
  wrong: without pushdown
  culprit: hasId
  plan: "[HugeGraphStep(Edge,[~id.or(eq(Sv2>62>62>>Sv2), eq(Sv1>61>61>>Sv2))])]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([~id.or(eq(Sv2>62>62>>Sv2), eq(Sv1>61>61>>Sv2))])]"
