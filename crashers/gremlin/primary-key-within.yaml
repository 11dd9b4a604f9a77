format: 1
language: gremlin
title: within() on a key outside the primary key returns the vertex once for each value
family:
  traits: [or, primary]
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int, m: int}
  vertex_labels:
    r: {keys: [n, m], ids: primary_key, primary_keys: [m]}
  vertices:
  - {id: v1, label: r, properties: {m: 1, n: 1}}
query: g.V().hasLabel('r').has('m', 1).has('n', within(2, 1))
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: repeated
  message: "wrong with pushdown: too often \"v[v1]\""
  wrong: with pushdown
  culprit: has
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[~label.eq(r), m.eq(1), n.within([2, 1])])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([~label.eq(r), m.eq(1), n.within([2, 1])])]"
  extra: ["v[v1]"]
