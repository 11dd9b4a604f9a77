format: 1
language: gremlin
same_as: stale-edge-index
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    p: []
    q: []
  edge_labels:
    k: {from: p, to: q}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: q}
  - {id: v3, label: q}
  - {id: v4, label: q}
  edges:
  - {id: e1, label: k, from: v1, to: v2}
  - {id: e2, label: k, from: v1, to: v4}
  - {id: e3, label: k, from: v1, to: v3}
  writes:
  - {op: drop, id: v3}
query: g.E().hasLabel('k').skip(2)
expect:
  values: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra \"e[e2]\""
  wrong: with pushdown
  culprit: skip
  plan: "[HugeGraphStep(Edge,[~label.eq(k)]), RangeGlobalStep(0,9223372036854775807)]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([~label.eq(k)]), RangeGlobalStep(2,-1)]"
  extra: ["e[e2]"]
