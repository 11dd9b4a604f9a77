format: 1
language: gremlin
title: A filter on a prefix of the sort keys fails in the store
link: https://github.com/apache/hugegraph/issues/3090
fails_on: [hugegraph-1.5-hstore]
graph:
  keys: {m: int, n: int}
  vertex_labels:
    p: []
  edge_labels:
    e: {from: p, to: p, keys: [m, n], sort_keys: [m, n]}
  vertices:
  - {id: v1, label: p}
  edges:
  - {id: e1, label: e, from: v1, to: v1, properties: {m: 1, n: 1}}
query: g.V().outE('e').has('m', 1)
expect:
  values: ["e[e1]"]
finding:
  oracle: error
  symptom: "StatusRuntimeException: a scan in the store fails with HugeElement graph can't be null"
  telling: true
  message: "fails with pushdown: StatusRuntimeException: INTERNAL: an exception occurred while scanning data:HugeElement graph can't be null,java.lang.IllegalArgumentException: HugeElement graph can't be null"
  wrong: with pushdown
  culprit: has
  cure: HugeVertexStepStrategy
  plan: "[HugeGraphStep(vertex,[]), HugeVertexStep(OUT,[e],Edge,[m.eq(1)])]"
  unpushed_plan: "[GraphStep(vertex,[]), VertexStep(OUT,[e],edge), HasStep([m.eq(1)])]"
