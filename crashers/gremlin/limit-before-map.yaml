format: 1
language: gremlin
title: limit() is moved before a map() that filters
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    q: [n]
    r: [n]
  edge_labels:
    e: {from: r, to: q, keys: [n]}
  vertices:
  - {id: v1, label: r}
  - {id: v2, label: q}
  - {id: v3, label: q}
  edges:
  - {id: e1, label: e, from: v1, to: v3, properties: {n: 1}}
  - {id: e2, label: e, from: v1, to: v2}
query: g.E().map(__.has('n')).limit(1)
expect:
  values: ["e[e1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"e[e1]\""
  wrong: with pushdown
  culprit: limit
  cure: EarlyLimitStrategy
  plan: "[HugeGraphStep(edge,[]), RangeGlobalStep(0,1), TraversalMapStep([TraversalFilterStep([PropertiesStep([n],property)])])]"
  unpushed_plan: "[GraphStep(edge,[]), TraversalMapStep([TraversalFilterStep([PropertiesStep([n],value)])]), RangeGlobalStep(0,1)]"
  missing: ["e[e1]"]
