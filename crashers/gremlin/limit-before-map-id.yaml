format: 1
language: gremlin
same_as: limit-before-map
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    p: []
  edge_labels:
    e: {from: p, to: p}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: p}
  - {id: v3, label: p}
  - {id: v4, label: p}
  edges:
  - {id: e1, label: e, from: v1, to: v4}
  - {id: e2, label: e, from: v2, to: v3}
query: g.E().map(__.hasId('e2')).limit(1)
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
  plan: "[HugeGraphStep(edge,[]), RangeGlobalStep(0,1), TraversalMapStep([HasStep([~id.eq(Sv2>1>1>>Sv3)])])]"
  unpushed_plan: "[GraphStep(edge,[]), TraversalMapStep([HasStep([~id.eq(Sv2>1>1>>Sv3)])]), RangeGlobalStep(0,1)]"
  missing: ["e[e2]"]
