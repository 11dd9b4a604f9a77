format: 1
language: gremlin
same_as: cached-contradiction
family:
  traits: [twice]
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: []
  edge_labels:
    w: {from: p, to: p, keys: [n]}
  indexes:
  - {label: w, keys: [n], type: range}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: p}
  edges:
  - {id: e1, label: w, from: v2, to: v1, properties: {n: 2}}
query: g.E().has('n', 2).has('n', eq(2).or(gt(1)))
expect:
  values: ["e[e1]"]
finding:
  oracle: repeat
  symptom: wrong answer the second time
  difference: repeated
  message: "wrong the second time: too often \"e[e1]\""
  wrong: the second time
  culprit: has
  plan: "[HugeGraphStep(Edge,[n.eq(2), n.or(eq(2), gt(1))])]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([n.eq(2), n.or(eq(2), gt(1))])]"
  extra: ["e[e1]"]
