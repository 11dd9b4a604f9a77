format: 1
language: gremlin
title: Three tests of a key with a range index throw
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
  indexes:
  - {label: p, keys: [n], type: range}
query: g.V().has('n', 2).has('n', 3).has('n', 4)
expect:
  values: []
finding:
  oracle: error
  symptom: "HugeException: Range query has two conditions at most, but got: _ at GraphIndexTransaction.constructQuery"
  telling: true
  message: "fails with pushdown: HugeException: Range query has two conditions at most, but got: [19 == 2, 19 == 3, 19 == 4]"
  wrong: with pushdown
  culprit: has
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[n.eq(2), n.eq(3), n.eq(4)])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([n.eq(2), n.eq(3), n.eq(4)])]"
