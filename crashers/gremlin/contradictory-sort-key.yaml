format: 1
language: gremlin
title: A contradictory predicate on a vertex-centric index returns edges
family:
  traits: [sortkey, twice]
fails_on: [janusgraph-1.1]
graph:
  keys: {n: int}
  vertex_labels:
    p: []
  edge_labels:
    e: {from: p, to: p, keys: [n], sort_keys: [n]}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: p}
  edges:
  - {id: e1, label: e, from: v1, to: v2, properties: {n: 2}}
query: g.V().outE('e').has('n', 3).has('n', within(1, 2))
expect:
  values: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra \"e[e1]\""
  wrong: with pushdown
  culprit: has
  cure: JanusGraphLocalQueryOptimizerStrategy
  plan: "[JanusGraphStep(vertex,[]), JanusGraphMultiQueryStep, JanusGraphNoOpBarrierVertexOnlyStep(2500), JanusGraphVertexStep([n.eq(3), n.within([1, 2])])]"
  unpushed_plan: "[GraphStep(vertex,[]), VertexStep(OUT,[e],edge), HasStep([n.eq(3), n.within([1, 2])])]"
  extra: ["e[e1]"]
