format: 1
language: gremlin
title: neq() on a sort key throws
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    q: [n]
  edge_labels:
    w: {from: q, to: q, keys: [n], sort_keys: [n]}
  vertices:
  - {id: v1, label: q}
query: g.V().outE('w').has('n', neq(1))
expect:
  values: []
finding:
  oracle: error
  symptom: "IllegalArgumentException: Unsupported relation _ at GraphIndexTransaction.constructShardConditions"
  telling: true
  message: "fails with pushdown: IllegalArgumentException: Unsupported relation 'NEQ'"
  wrong: with pushdown
  culprit: has
  cure: HugeVertexStepStrategy
  plan: "[HugeGraphStep(vertex,[]), HugeVertexStep(OUT,[w],Edge,[n.neq(1)])]"
  unpushed_plan: "[GraphStep(vertex,[]), VertexStep(OUT,[w],edge), HasStep([n.neq(1)])]"
