format: 1
language: gremlin
same_as: hugegraph-2994
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: []
  edge_labels:
    e: {from: p, to: p, keys: [n]}
    k: {from: p, to: p, keys: [n]}
  indexes:
  - {label: k, keys: [n], type: secondary}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: p}
  edges:
  - {id: e1, label: e, from: v1, to: v2, properties: {n: 1}}
query: g.E().has('n', 1)
expect:
  values: ["e[e1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"e[e1]\""
  wrong: with pushdown
  culprit: has
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Edge,[n.eq(1)])]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([n.eq(1)])]"
  missing: ["e[e1]"]
