format: 1
language: gremlin
same_as: cached-edge-offset
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
  edge_labels:
    e: {from: p, to: p, keys: [n]}
    k: {from: p, to: p, keys: [n]}
  indexes:
  - {label: e, keys: [n], type: secondary}
  - {label: k, keys: [n], type: secondary}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: p}
  - {id: v3, label: p}
  - {id: v4, label: p}
  edges:
  - {id: e1, label: e, from: v2, to: v4, properties: {n: 1}}
  - {id: e2, label: k, from: v1, to: v3, properties: {n: 1}}
query: g.E().has('n', 1).skip(1)
expect:
  count: 1
finding:
  oracle: repeat
  symptom: wrong answer the second time
  difference: missing
  message: "wrong the second time: missing \"e[e1]\""
  wrong: the second time
  culprit: skip
  plan: "[HugeGraphStep(Edge,[n.eq(1)]), RangeGlobalStep(0,9223372036854775807)]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([n.eq(1)]), RangeGlobalStep(1,-1)]"
  missing: ["e[e1]"]
