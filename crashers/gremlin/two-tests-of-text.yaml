format: 1
language: gremlin
title: Two tests of one text or boolean key throw when one is a range
fails_on: [hugegraph-1.7]
graph:
  keys: {s: string}
query: g.V().has('s', 'b').has('s', lt('b'))
expect:
  values: []
finding:
  oracle: error
  symptom: "IllegalArgumentException: Can't compare between _ at ConditionQueryFlatten.compare"
  telling: true
  message: "fails with pushdown: IllegalArgumentException: Can't compare between 81 == b and 81 < b"
  wrong: with pushdown
  culprit: has
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[s.eq(b), s.lt(b)])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([s.eq(b), s.lt(b)])]"
