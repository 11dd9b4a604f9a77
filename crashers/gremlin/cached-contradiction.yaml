format: 1
language: gremlin
title: Contradictory tests of an indexed edge key return the edge when the answer comes from the cache
family:
  traits: [twice]
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
  edge_labels:
    e: {from: p, to: p, keys: [n]}
  indexes:
  - {label: e, keys: [n], type: range}
  vertices:
  - {id: v1, label: p}
  edges:
  - {id: e1, label: e, from: v1, to: v1, properties: {n: 2}}
query: g.E().has('n', 1).has('n', 2)
expect:
  values: []
finding:
  oracle: repeat
  symptom: wrong answer the second time
  difference: extra
  message: "wrong the second time: extra \"e[e1]\""
  wrong: the second time
  culprit: has
  plan: "[HugeGraphStep(Edge,[n.eq(1), n.eq(2)])]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([n.eq(1), n.eq(2)])]"
  extra: ["e[e1]"]
