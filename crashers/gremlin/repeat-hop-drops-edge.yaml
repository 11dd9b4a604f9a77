format: 1
language: gremlin
title: path() after repeat(inE().outV()) lacks the edges
note: It depends on the order of the strategies.
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    q: []
  edge_labels:
    k: {from: q, to: q}
  vertices:
  - {id: v1, label: q}
  edges:
  - {id: e1, label: k, from: v1, to: v1}
query: g.V().repeat(__.inE().outV()).times(1).path()
expect:
  values: [["v[v1]", "e[e1]", "v[v1]"]]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [\"v[v1]\", \"v[v1]\"] instead of [\"v[v1]\", \"e[e1]\", \"v[v1]\"]"
  wrong: with pushdown
  culprit: path
  cure: IncidentToAdjacentStrategy
  plan: "[HugeGraphStep(vertex,[]), HugeVertexStep(IN,vertex), NoOpBarrierStep(2500), PathStep]"
  unpushed_plan: "[GraphStep(vertex,[]), RepeatStep([VertexStep(IN,edge), EdgeVertexStep(OUT), RepeatEndStep],until(loops(1)),emit(false)), PathStep]"
  missing: [["v[v1]", "e[e1]", "v[v1]"]]
  extra: [["v[v1]", "v[v1]"]]
