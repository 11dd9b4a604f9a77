format: 1
language: gremlin
title: A shard index does not find an element by its first key if it lacks a later one
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int, m: int}
  vertex_labels:
    q: [n, m]
  indexes:
  - {label: q, keys: [n, m], type: shard}
  vertices:
  - {id: v1, label: q, properties: {n: 1}}
query: g.V().has('n', 1)
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"v[v1]\""
  wrong: with pushdown
  culprit: has
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[n.eq(1)])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([n.eq(1)])]"
  missing: ["v[v1]"]
