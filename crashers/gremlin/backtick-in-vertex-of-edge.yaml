format: 1
language: gremlin
same_as: backtick-in-edge-id
fails_on: [hugegraph-1.7]
graph:
  keys: {t: string}
  vertex_labels:
    p: {keys: [t], ids: primary_key, primary_keys: [t]}
  edge_labels:
    e: {from: p, to: p, keys: [t]}
  vertices:
  - {id: v1, label: p, properties: {t: "a`"}}
  - {id: v2, label: p, properties: {t: c}}
  edges:
  - {id: e1, label: e, from: v1, to: v2}
query: g.E('e1')
expect:
  values: ["e[e1]"]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: missing
  message: "wrong with and without pushdown: missing \"e[e1]\""
  wrong: with and without pushdown
  culprit: E
  plan: "[HugeGraphStep(edge,[S50:a`>51>51>>S50:c])]"
  unpushed_plan: "[GraphStep(edge,[S50:a`>51>51>>S50:c])]"
  missing: ["e[e1]"]
