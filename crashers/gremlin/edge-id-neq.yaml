format: 1
language: gremlin
title: hasId(neq()) keeps the edge that it names
family:
  traits: ["E()", ids]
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
  - {id: e1, label: e, from: v2, to: v1}
query: g.E().hasId(neq('e1'))
expect:
  values: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra \"e[e1]\""
  wrong: with pushdown
  culprit: hasId
  cure: JanusGraphStepStrategy
  plan: "[JanusGraphStep([],[~id.neq(1bto-Sv2-3dp1-Sv1)])]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([~id.neq(1bto-Sv2-3dp1-Sv1)])]"
