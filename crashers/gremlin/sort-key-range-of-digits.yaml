format: 1
language: gremlin
same_as: text-range-of-digits
fails_on: [hugegraph-1.7]
graph:
  keys: {s: string}
  vertex_labels:
    p: [s]
    q: [s]
  edge_labels:
    e: {from: q, to: p, keys: [s], sort_keys: [s]}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: q}
  edges:
  - {id: e1, label: e, from: v2, to: v1, properties: {s: "10"}}
query: g.V().outE('e').has('s', gt('1'))
expect:
  values: ["e[e1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"e[e1]\""
  wrong: with pushdown
  culprit: has
  cure: HugeVertexStepStrategy
  plan: "[HugeGraphStep(vertex,[]), HugeVertexStep(OUT,[e],Edge,[s.gt(1)])]"
  unpushed_plan: "[GraphStep(vertex,[]), VertexStep(OUT,[e],edge), HasStep([s.gt(1)])]"
  missing: ["e[e1]"]
