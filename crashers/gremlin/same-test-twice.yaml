format: 1
language: gremlin
same_as: two-upper-bounds
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    r: [n]
  indexes:
  - {label: r, keys: [n], type: range}
  vertices:
  - {id: v1, label: r, properties: {n: 1}}
query: g.V().has('n', 1).has('n', 1)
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
  plan: "[HugeGraphStep(Vertex,[n.eq(1), n.eq(1)])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([n.eq(1), n.eq(1)])]"
  missing: ["v[v1]"]
