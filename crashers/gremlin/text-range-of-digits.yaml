format: 1
language: gremlin
title: A range on a text key of a shard index compares digits as a number
fails_on: [hugegraph-1.7]
graph:
  keys: {t: string}
  vertex_labels:
    p: [t]
    r: [t]
  edge_labels:
    e: {from: p, to: r, keys: [t]}
  indexes:
  - {label: e, keys: [t], type: shard}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: r}
  edges:
  - {id: e1, label: e, from: v1, to: v2, properties: {t: a}}
query: g.E().has('t', gt('1'))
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
  plan: "[HugeGraphStep(Edge,[t.gt(1)])]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([t.gt(1)])]"
  missing: ["e[e1]"]
