format: 1
language: gremlin
title: After a write to an edge, hasId() behind a hop gives it twice
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: []
  edge_labels:
    e: {from: p, to: p, keys: [n]}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: p}
  edges:
  - {id: e1, label: e, from: v2, to: v1}
  writes:
  - {op: set, id: e1, properties: {n: null}}
query: g.V().outE('e').hasId('e1')
expect:
  values: ["e[e1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: repeated
  message: "wrong with pushdown: too often \"e[e1]\""
  wrong: with pushdown
  culprit: hasId
  cure: HugeVertexStepStrategy
  plan: "[HugeGraphStep(vertex,[]), HugeVertexStep(OUT,[e],Edge,[~id.eq(Sv2>55>55>>Sv1)])]"
  unpushed_plan: "[GraphStep(vertex,[]), VertexStep(OUT,[e],edge), HasStep([~id.eq(Sv2>55>55>>Sv1)])]"
  extra: ["e[e1]"]
