format: 1
language: gremlin
title: A limit on an overlapping or over two indexed labels throws
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
    q: [n]
  indexes:
  - {label: p, keys: [n], type: range}
  - {label: q, keys: [n], type: range}
  vertices:
  - {id: v1, label: p, properties: {n: 4}}
  - {id: v2, label: q, properties: {n: 1}}
  - {id: v3, label: p, properties: {n: 2}}
  - {id: v4, label: q, properties: {n: 3}}
query: g.V().has('n', eq(1).or(gte(1))).limit(3).barrier()
expect:
  count: 3
finding:
  oracle: error
  symptom: "IllegalArgumentException: Invalid batch size value: _ at IdHolder$BatchIdHolder.fetchNext"
  telling: true
  message: "fails with pushdown: IllegalArgumentException: Invalid batch size value: -1"
  wrong: with pushdown
  culprit: barrier
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[n.or(eq(1), gte(1))]), RangeGlobalStep(0,3), NoOpBarrierStep]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([n.or(eq(1), gte(1))]), RangeGlobalStep(0,3), NoOpBarrierStep]"
