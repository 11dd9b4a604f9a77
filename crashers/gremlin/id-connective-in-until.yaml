format: 1
language: gremlin
same_as: id-connective-misses
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    q: []
  edge_labels:
    e: {from: q, to: q}
  vertices:
  - {id: v1, label: q}
  - {id: v2, label: q}
  edges:
  - {id: e1, label: e, from: v1, to: v2}
  - {id: e2, label: e, from: v2, to: v1}
  - {id: e3, label: e, from: v2, to: v2}
query: g.V().repeat(__.out()).until(__.or(__.hasId(eq('v2').or(eq('v1'))), __.loops().is(gt(3))))
expect:
  values: ["v[v2]", "v[v1]", "v[v2]"]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: repeated
  message: "wrong with and without pushdown: too often \"v[v1]\", \"v[v2]\", \"v[v2]\", \"v[v2]\", \"v[v1]\", \"v[v1]\", and 4 more"
  wrong: with and without pushdown
  culprit: repeat
  plan: "[HugeGraphStep(vertex,[]), RepeatStep([HugeVertexStep(OUT,vertex), RepeatEndStep],until([OrStep([[HasStep([~id.or(eq(v2), eq(v1))])], [LoopsStep, IsStep(gt(3))]])]),emit(false))]"
  unpushed_plan: "[GraphStep(vertex,[]), RepeatStep([VertexStep(OUT,vertex), RepeatEndStep],until([OrStep([[HasStep([~id.or(eq(v2), eq(v1))])], [LoopsStep, IsStep(gt(3))]])]),emit(false))]"
  extra: ["v[v1]", "v[v2]", "v[v2]", "v[v2]", "v[v1]", "v[v1]", "v[v1]", "v[v2]", "v[v2]", "v[v2]"]
