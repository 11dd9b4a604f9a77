format: 1
language: gremlin
same_as: hugegraph-2930
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    p: []
  edge_labels:
    e: {from: p, to: p}
    k: {from: p, to: p}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: p}
  - {id: v3, label: p}
  edges:
  - {id: e1, label: e, from: v1, to: v3}
  - {id: e2, label: k, from: v3, to: v2}
query: g.E().filter(__.hasId('e1').count().is(lt(0)))
expect:
  values: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra \"e[e2]\""
  wrong: with pushdown
  culprit: filter
  cure: CountStrategy
  plan: "[HugeGraphStep(edge,[]), NotStep([HasStep([~id.eq(Sv1>26>26>>Sv3)])])]"
  unpushed_plan: "[GraphStep(edge,[]), TraversalFilterStep([HasStep([~id.eq(Sv1>26>26>>Sv3)]), CountGlobalStep, IsStep(lt(0))])]"
  extra: ["e[e2]"]
