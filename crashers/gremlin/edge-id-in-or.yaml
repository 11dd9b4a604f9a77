format: 1
language: gremlin
title: hasId() in an or() branch over all edges matches nothing
same_as: edge-id-neq
fails_on: [janusgraph-1.1]
graph:
  keys: {}
  vertex_labels:
    p: []
    q: []
  edge_labels:
    k: {from: p, to: q}
    w: {from: q, to: p}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: q}
  edges:
  - {id: e1, label: k, from: v1, to: v2}
query: g.E().or(__.hasId('e1'), __.hasLabel('w'))
expect:
  values: ["e[e1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"e[e1]\""
  wrong: with pushdown
  culprit: or
  cure: JanusGraphStepStrategy
  plan: "[Or(JanusGraphStep([],[~id.eq(3lzv-Sv1-3aj9-Sv2)]),JanusGraphStep([],[~label.eq(w)]))]"
  unpushed_plan: "[GraphStep(edge,[]), OrStep([[HasStep([~id.eq(3lzv-Sv1-3aj9-Sv2)])], [HasStep([~label.eq(w)])]])]"
  missing: ["e[e1]"]
