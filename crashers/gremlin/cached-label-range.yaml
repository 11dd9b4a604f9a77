format: 1
language: gremlin
same_as: cached-contradiction
note: It shows only on some runs, in whichever order of the strategies.
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
    q: []
  edge_labels:
    k: {from: q, to: p, keys: [n]}
    w: {from: q, to: q}
  indexes:
  - {label: k, keys: [n], type: range}
  vertices:
  - {id: v1, label: q}
  - {id: v2, label: p}
  edges:
  - {id: e1, label: k, from: v1, to: v2, properties: {n: 1}}
query: g.E().hasLabel(gt('w')).has('n', 1)
expect:
  values: []
finding:
  oracle: repeat
  symptom: wrong answer the second time
  difference: extra
  message: "wrong the second time: extra \"e[e1]\""
  wrong: the second time
  culprit: has
  plan: "[HugeGraphStep(Edge,[~label.gt(w), n.eq(1)])]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([~label.gt(w), n.eq(1)])]"
  extra: ["e[e1]"]
  flaky: true
