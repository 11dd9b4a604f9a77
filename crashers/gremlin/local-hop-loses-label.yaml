format: 1
language: gremlin
title: local() around a hop loses the step label after it
fails_on: [janusgraph-1.1]
graph:
  keys: {}
  vertex_labels:
    p: []
  edge_labels:
    k: {from: p, to: p}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: p}
  edges:
  - {id: e1, label: k, from: v1, to: v2}
query: g.V().local(__.outE()).as('a').select('a')
expect:
  values: ["e[e1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"e[e1]\""
  wrong: with pushdown
  culprit: select
  cure: JanusGraphLocalQueryOptimizerStrategy
  plan: "[JanusGraphStep(vertex,[]), JanusGraphMultiQueryStep, JanusGraphNoOpBarrierVertexOnlyStep(2500), JanusGraphVertexStep(OUT,edge), SelectOneStep(last,a,null)]"
  unpushed_plan: "[GraphStep(vertex,[]), LocalStep([VertexStep(OUT,edge)])@[a], SelectOneStep(last,a,null)]"
  missing: ["e[e1]"]
