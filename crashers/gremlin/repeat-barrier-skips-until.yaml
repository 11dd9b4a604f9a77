format: 1
language: gremlin
title: repeat() with a barrier in its body skips a leading times(), until() or emit()
family:
  traits: [barrier-in-repeat, test-before-repeat]
  any_symptom: true
fails_on: [tinkergraph-3.8]
graph:
  keys: {}
  vertex_labels:
    p: []
  vertices:
  - {id: v1, label: p}
query: g.V().times(1).repeat(__.barrier())
expect:
  values: ["v[v1]"]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: missing
  message: "wrong with and without pushdown: missing \"v[v1]\""
  wrong: with and without pushdown
  culprit: repeat
  plan: "[TinkerGraphStep(vertex,[]), RepeatStep(until(loops(1)),[NoOpBarrierStep(null), RepeatEndStep],emit(false))]"
  unpushed_plan: "[GraphStep(vertex,[]), RepeatStep(until(loops(1)),[NoOpBarrierStep(null), RepeatEndStep],emit(false))]"
  missing: ["v[v1]"]
