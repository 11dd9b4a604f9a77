format: 1
language: gremlin
same_as: repeat-barrier-skips-until
fails_on: [tinkergraph-3.8]
graph:
  keys: {}
  vertex_labels:
    p: []
  edge_labels:
    e: {from: p, to: p}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: p}
  - {id: v3, label: p}
  edges:
  - {id: e1, label: e, from: v2, to: v3}
  - {id: e2, label: e, from: v1, to: v2}
query: g.V().times(1).repeat(__.out().out()).emit()
expect:
  values: ["v[v3]", "v[v3]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"v[v3]\""
  wrong: with pushdown
  culprit: repeat
  cure: LazyBarrierStrategy
  plan: "[TinkerGraphStep(vertex,[]), RepeatStep(until(loops(1)),[VertexStep(OUT,vertex), VertexStep(OUT,vertex), NoOpBarrierStep(2500), RepeatEndStep],emit(true))]"
  unpushed_plan: "[GraphStep(vertex,[]), RepeatStep(until(loops(1)),[VertexStep(OUT,vertex), VertexStep(OUT,vertex), RepeatEndStep],emit(true))]"
  missing: ["v[v3]"]
