format: 1
language: gremlin
title: An emit() test with union() and limit() is false where the same filter() is true
fails_on: [tinkergraph-3.8]
graph:
  keys: {}
  vertex_labels:
    p: []
  vertices:
  - {id: v1, label: p}
query: g.V().times(1).emit(__.union(__.path(), __.count()).limit(1).count().is(1)).repeat(__.outE().inV())
expect:
  values: ["v[v1]"]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: missing
  message: "wrong with and without pushdown: missing \"v[v1]\""
  wrong: with and without pushdown
  culprit: repeat
  plan: "[TinkerGraphStep(vertex,[]), RepeatStep(until(loops(1)),emit([UnionStep([[PathStep, EndStep], [CountGlobalStep, EndStep]]), RangeGlobalStep(0,1), CountGlobalStep, IsStep(eq(1))]),[VertexStep(OUT,edge), EdgeVertexStep(IN), RepeatEndStep])]"
  unpushed_plan: "[GraphStep(vertex,[]), RepeatStep(until(loops(1)),emit([UnionStep([[PathStep, EndStep], [CountGlobalStep, EndStep]]), RangeGlobalStep(0,1), CountGlobalStep, IsStep(eq(1))]),[VertexStep(OUT,edge), EdgeVertexStep(IN), RepeatEndStep])]"
  missing: ["v[v1]"]
