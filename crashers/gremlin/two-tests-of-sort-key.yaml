format: 1
language: gremlin
title: A test that a sort key cannot order, beside one that it can, throws
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: []
    q: [n]
  edge_labels:
    e: {from: p, to: q, keys: [n], sort_keys: [n]}
  vertices:
  - {id: v1, label: q}
  - {id: v2, label: q}
  - {id: v3, label: p}
  edges:
  - {id: e1, label: e, from: v3, to: v2, properties: {n: 1}}
  - {id: e2, label: e, from: v3, to: v1, properties: {n: 2}}
query: g.V().outE('e').has('n', 1).hasId(neq('e2'))
expect:
  values: ["e[e1]"]
finding:
  oracle: error
  symptom: "IllegalArgumentException: Can't compare between _ at Condition$RelationType.compare"
  telling: true
  message: "fails with pushdown: IllegalArgumentException: Can't compare between Sv3>174>174>11>Sv2(EdgeId) and Sv3>174>174>12>Sv1(EdgeId)"
  wrong: with pushdown
  culprit: hasId
  plan: "[HugeGraphStep(vertex,[]), HugeVertexStep(OUT,[e],Edge,[n.eq(1), ~id.neq(Sv3>174>174>12>Sv1)])]"
  unpushed_plan: "[GraphStep(vertex,[]), VertexStep(OUT,[e],edge), HasStep([n.eq(1), ~id.neq(Sv3>174>174>12>Sv1)])]"
