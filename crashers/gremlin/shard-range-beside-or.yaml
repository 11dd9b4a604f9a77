format: 1
language: gremlin
same_as: primary-key-within
family:
  traits: [composite, or]
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int, m: int}
  vertex_labels:
    p: [n, m]
  indexes:
  - {label: p, keys: [m, n], type: shard}
  vertices:
  - {id: v1, label: p, properties: {m: 2, n: 1}}
query: g.V().has('n', eq(1).or(eq(2))).has('m', gt(1)).has('m', lt(3))
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: repeated
  message: "wrong with pushdown: too often \"v[v1]\""
  wrong: with pushdown
  culprit: has
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[n.or(eq(1), eq(2)), m.gt(1), m.lt(3)])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([n.or(eq(1), eq(2)), m.gt(1), m.lt(3)])]"
  extra: ["v[v1]"]
