format: 1
language: gremlin
title: An offset on edges by label is applied again when the answer comes from the cache
family:
  traits: [offset]
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: []
  edge_labels:
    e: {from: p, to: p, keys: [n], sort_keys: [n]}
  vertices:
  - {id: v1, label: p}
  edges:
  - {id: e1, label: e, from: v1, to: v1, properties: {n: 1}}
  - {id: e2, label: e, from: v1, to: v1, properties: {n: 2}}
query: g.E().hasLabel('e').skip(1)
expect:
  count: 1
finding:
  oracle: repeat
  symptom: wrong answer the second time
  difference: missing
  message: "wrong the second time: missing \"e[e1]\""
  wrong: the second time
  culprit: skip
  plan: "[HugeGraphStep(Edge,[~label.eq(e)]), RangeGlobalStep(0,9223372036854775807)]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([~label.eq(e)]), RangeGlobalStep(1,-1)]"
