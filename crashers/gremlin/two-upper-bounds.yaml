format: 1
language: gremlin
title: Two bounds on one side of a range index return nothing
family:
  traits: [index, twice]
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
  indexes:
  - {label: p, keys: [n], type: range}
  vertices:
  - {id: v1, label: p, properties: {n: 1}}
query: g.V().has('n', 1).has('n', lt(2))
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
  plan: "[HugeGraphStep(Vertex,[n.eq(1), n.lt(2)])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([n.eq(1), n.lt(2)])]"
  missing: ["v[v1]"]
