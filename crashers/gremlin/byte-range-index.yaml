format: 1
language: gremlin
title: A range index on a byte key of edges finds nothing until the cache is warm
fails_on: [hugegraph-1.7]
graph:
  keys: {b: byte}
  vertex_labels:
    p: [b]
    r: []
  edge_labels:
    e: {from: r, to: p, keys: [b]}
  indexes:
  - {label: e, keys: [b], type: range}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: r}
  edges:
  - {id: e1, label: e, from: v2, to: v1, properties: {b: 2}}
query: g.E().has('b', gt(1))
expect:
  values: ["e[e1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"e[e1]\""
  wrong: with pushdown
  culprit: has
  cure: AdjacentToIncidentStrategy
  plan: "[HugeGraphStep(Edge,[b.gt(1)])]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([b.gt(1)])]"
