format: 1
language: gremlin
same_as: repeat-barrier-skips-until
fails_on: [tinkergraph-3.8]
graph:
  keys: {}
  vertex_labels:
    p: []
  vertices:
  - {id: v1, label: p}
query: g.V().until(__.loops().is(gt(1))).repeat(__.not(__.count().is(-2)))
expect:
  values: ["v[v1]"]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: missing
  message: "wrong with and without pushdown: missing \"v[v1]\""
  wrong: with and without pushdown
  culprit: repeat
  plan: "[TinkerGraphStep(vertex,[]), RepeatStep(until([LoopsStep, IsStep(gt(1))]),[NotStep([RangeGlobalStep(0,0), CountGlobalStep, IsStep(eq(-2))]), RepeatEndStep],emit(false))]"
  unpushed_plan: "[GraphStep(vertex,[]), RepeatStep(until([LoopsStep, IsStep(gt(1))]),[NotStep([CountGlobalStep, IsStep(eq(-2))]), RepeatEndStep],emit(false))]"
  missing: ["v[v1]"]
