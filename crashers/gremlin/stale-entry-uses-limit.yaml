format: 1
language: gremlin
title: A stale index entry of a dropped vertex's edge uses up a limit
same_as: stale-edge-index
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: []
  edge_labels:
    e: {from: p, to: p, keys: [n]}
  indexes:
  - {label: e, keys: [n], type: range}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: p}
  - {id: v3, label: p}
  edges:
  - {id: e1, label: e, from: v2, to: v2, properties: {n: 2}}
  - {id: e2, label: e, from: v1, to: v3, properties: {n: 1}}
  writes:
  - {op: drop, id: v3}
query: g.E().has('n', lt(3)).limit(1)
expect:
  values: ["e[e1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"e[e1]\""
  wrong: with pushdown
  culprit: limit
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Edge,[n.lt(3)]), RangeGlobalStep(0,1)]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([n.lt(3)]), RangeGlobalStep(0,1)]"
  missing: ["e[e1]"]
