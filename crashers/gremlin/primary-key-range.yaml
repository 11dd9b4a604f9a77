format: 1
language: gremlin
title: A predicate other than eq() on a primary key throws
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: {keys: [n], ids: primary_key, primary_keys: [n]}
query: g.V().hasLabel('p').has('n', gt(1))
expect:
  values: []
finding:
  oracle: error
  symptom: "IllegalStateException: Method userpropValues_ only used for secondary index, relation must be EQ or CONTAINS, but got _ at ConditionQuery.userpropValuesString"
  telling: true
  message: "fails with pushdown: IllegalStateException: Method userpropValues(List<String>) only used for secondary index, relation must be EQ or CONTAINS, but got GT"
  wrong: with pushdown
  culprit: has
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[~label.eq(p), n.gt(1)])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([~label.eq(p), n.gt(1)])]"
