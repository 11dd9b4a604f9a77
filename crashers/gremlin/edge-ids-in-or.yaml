format: 1
language: gremlin
same_as: edge-id-neq
fails_on: [janusgraph-1.1]
graph:
  keys: {}
  vertex_labels:
    q: []
    r: []
  edge_labels:
    e: {from: q, to: q}
    k: {from: q, to: r}
  vertices:
  - {id: v1, label: q}
  - {id: v2, label: r}
  - {id: v3, label: q}
  edges:
  - {id: e1, label: k, from: v3, to: v2}
  - {id: e2, label: e, from: v1, to: v1}
query: g.E().or(__.hasId('e2'), __.hasId('e1'))
expect:
  values: ["e[e1]", "e[e2]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"e[e1]\", \"e[e2]\""
  wrong: with pushdown
  culprit: or
  plan: "[JanusGraphStep([],[~id.or(=(3caaj-Sv1-1o2l1-Sv1), =(1f4m5-Sv3-1o3dh-Sv2))])]"
  unpushed_plan: "[GraphStep(edge,[]), OrStep([[HasStep([~id.eq(3caaj-Sv1-1o2l1-Sv1)])], [HasStep([~id.eq(1f4m5-Sv3-1o3dh-Sv2)])]])]"
  missing: ["e[e1]", "e[e2]"]
