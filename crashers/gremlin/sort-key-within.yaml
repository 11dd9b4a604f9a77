format: 1
language: gremlin
same_as: primary-key-within
family:
  traits: [or, sortkey]
fails_on: [hugegraph-1.7]
graph:
  keys: {m: int, n: int}
  vertex_labels:
    p: [m]
  edge_labels:
    k: {from: p, to: p, keys: [m, n], sort_keys: [m]}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: p}
  edges:
  - {id: e1, label: k, from: v1, to: v2, properties: {m: 1, n: 1}}
query: g.V().outE('k').has('m', 1).has('n', within(1, 2))
expect:
  values: ["e[e1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: repeated
  message: "wrong with pushdown: too often \"e[e1]\""
  wrong: with pushdown
  culprit: has
  cure: HugeVertexStepStrategy
  plan: "[HugeGraphStep(vertex,[]), HugeVertexStep(OUT,[k],Edge,[m.eq(1), n.within([1, 2])])]"
  unpushed_plan: "[GraphStep(vertex,[]), VertexStep(OUT,[k],edge), HasStep([m.eq(1), n.within([1, 2])])]"
  extra: ["e[e1]"]
