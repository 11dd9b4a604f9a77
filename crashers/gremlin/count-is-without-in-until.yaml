format: 1
language: gremlin
same_as: count-is-without
fails_on: [tinkergraph-3.8, hugegraph-1.7, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {m: int, n: int}
  vertex_labels:
    p: [m, n]
  vertices:
  - {id: v1, label: p, properties: {m: 2, n: 5}}
query: g.V().until(__.or(__.values().count().is(without(1)), __.loops().is(gt(2)))).repeat(__.has('m', 1))
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"v[v1]\""
  wrong: with pushdown
  culprit: repeat
  cure: CountStrategy
  plan: "[TinkerGraphStep(vertex,[]), RepeatStep(until([OrStep([[PropertiesStep(property), RangeGlobalStep(0,1), CountGlobalStep, IsStep(without([1]))], [LoopsStep, IsStep(gt(2))]])]),[HasStep([m.eq(1)]), RepeatEndStep],emit(false))]"
  unpushed_plan: "[GraphStep(vertex,[]), RepeatStep(until([OrStep([[PropertiesStep(value), CountGlobalStep, IsStep(without([1]))], [LoopsStep, IsStep(gt(2))]])]),[HasStep([m.eq(1)]), RepeatEndStep],emit(false))]"
  missing: ["v[v1]"]
