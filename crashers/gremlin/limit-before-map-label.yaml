format: 1
language: gremlin
same_as: limit-before-map
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    p: []
    q: []
  edge_labels:
    e: {from: q, to: p}
    k: {from: q, to: p}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: q}
  - {id: v3, label: q}
  edges:
  - {id: e1, label: e, from: v2, to: v1}
  - {id: e2, label: k, from: v3, to: v1}
query: g.E().map(__.hasLabel('k')).limit(1)
expect:
  values: ["e[e2]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"e[e2]\""
  wrong: with pushdown
  culprit: limit
  cure: EarlyLimitStrategy
  plan: "[HugeGraphStep(edge,[]), RangeGlobalStep(0,1), TraversalMapStep([HasStep([~label.eq(k)])])]"
  unpushed_plan: "[GraphStep(edge,[]), TraversalMapStep([HasStep([~label.eq(k)])]), RangeGlobalStep(0,1)]"
  missing: ["e[e2]"]
