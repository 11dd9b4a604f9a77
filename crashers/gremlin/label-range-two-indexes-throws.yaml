format: 1
language: gremlin
title: A range of labels beside tests of two indexed keys throws a NullPointerException
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int, m: int}
  vertex_labels:
    q: [n, m]
  indexes:
  - {label: q, keys: [n], type: range}
  - {label: q, keys: [m], type: secondary}
query: g.V().has('m', 1).hasLabel(lt('q')).has('n', gt(1))
expect:
  values: []
finding:
  oracle: error
  symptom: "NullPointerException: Cannot invoke _ is null at GraphIndexTransaction$IndexQueries.asJointQuery"
  telling: true
  message: "fails with pushdown: NullPointerException: Cannot invoke \"org.apache.hugegraph.backend.query.Query.resultType()\" because the return value of \"org.apache.hugegraph.backend.tx.GraphIndexTransaction$IndexQueries.rootQuery()\" is null"
  wrong: with pushdown
  culprit: has
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[m.eq(1), ~label.lt(q), n.gt(1)])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([m.eq(1), ~label.lt(q), n.gt(1)])]"
