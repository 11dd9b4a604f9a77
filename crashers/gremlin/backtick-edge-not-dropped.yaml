format: 1
language: gremlin
same_as: backtick-in-edge-id
fails_on: [hugegraph-1.7]
graph:
  keys: {s: string}
  vertex_labels:
    p: []
    q: [s]
  edge_labels:
    e: {from: q, to: p, keys: [s], sort_keys: [s]}
  vertices:
  - {id: v1, label: q}
  - {id: v2, label: p}
  edges:
  - {id: e1, label: e, from: v1, to: v2, properties: {s: "a`"}}
  writes:
  - {op: drop, id: e1}
query: "g.E()"
expect:
  values: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: extra
  message: "wrong with and without pushdown: extra \"e[e1]\""
  wrong: with and without pushdown
  culprit: E
  plan: "[HugeGraphStep(edge,[])]"
  unpushed_plan: "[GraphStep(edge,[])]"
  extra: ["e[e1]"]
