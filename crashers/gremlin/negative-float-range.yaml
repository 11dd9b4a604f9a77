format: 1
language: gremlin
title: A Lucene range query without a lower bound misses negative floats
fails_on: [janusgraph-1.1]
graph:
  keys: {f: float}
  vertex_labels:
    p: [f]
  edge_labels:
    e: {from: p, to: p, keys: [f]}
  indexes:
  - {label: e, keys: [f], type: range}
  vertices:
  - {id: v1, label: p}
  edges:
  - {id: e1, label: e, from: v1, to: v1, properties: {f: -0.5}}
query: g.E().hasLabel('e').has('f', lt(2.5f))
expect:
  values: ["e[e1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"e[e1]\""
  wrong: with pushdown
  culprit: has
  cure: JanusGraphStepStrategy
  plan: "[JanusGraphStep([],[~label.eq(e), f.lt(2.5)])]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([~label.eq(e), f.lt(2.5)])]"
