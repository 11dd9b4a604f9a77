format: 1
language: gremlin
title: An offset is lost when the elements come from the indexes of several labels
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
    q: [n]
  indexes:
  - {label: p, keys: [n], type: secondary}
  - {label: q, keys: [n], type: secondary}
  vertices:
  - {id: v1, label: p, properties: {n: 1}}
  - {id: v2, label: q, properties: {n: 1}}
query: g.V().has('n', 1).skip(2)
expect:
  values: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra \"v[v2]\""
  wrong: with pushdown
  culprit: skip
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[n.eq(1)]), RangeGlobalStep(0,9223372036854775807)]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([n.eq(1)]), RangeGlobalStep(2,-1)]"
