format: 1
language: gremlin
title: A range on the first key of a shard index, with an equal second key, throws
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int, m: int}
  vertex_labels:
    q: [n, m]
  indexes:
  - {label: q, keys: [n, m], type: shard}
query: g.V().and(__.has('m', 3), __.has('n', lt(128)))
expect:
  values: []
finding:
  oracle: error
  symptom: "HugeException: Invalid shard index query: _ at GraphIndexTransaction.constructShardConditions"
  telling: true
  message: "fails with pushdown: HugeException: Invalid shard index query: `Query * from VERTEX where [157 == 3, 155 < 128]`"
  wrong: with pushdown
  culprit: and
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[m.eq(3), n.lt(128)])]"
  unpushed_plan: "[GraphStep(vertex,[]), AndStep([[HasStep([m.eq(3)])], [HasStep([n.lt(128)])]])]"
