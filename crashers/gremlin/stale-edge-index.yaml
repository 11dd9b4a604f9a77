format: 1
language: gremlin
title: An edge that was dropped with its vertex and added again is found under its old value
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    r: [n]
  edge_labels:
    e: {from: r, to: r, keys: [n]}
  indexes:
  - {label: e, keys: [n], type: secondary}
  vertices:
  - {id: v1, label: r}
  - {id: v2, label: r}
  edges:
  - {id: e1, label: e, from: v2, to: v1, properties: {n: 1}}
  writes:
  - {op: drop, id: v1}
  - {op: add, id: v1, label: r}
  - {op: add, id: e1, label: e, from: v2, to: v1}
query: g.E().hasLabel('e').has('n', within(3, 2, 1))
expect:
  values: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra \"e[e1]\""
  wrong: with pushdown
  culprit: has
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Edge,[~label.eq(e), n.within([3, 2, 1])])]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([~label.eq(e), n.within([3, 2, 1])])]"
  extra: ["e[e1]"]
