format: 1
language: gremlin
same_as: repeat-barrier-skips-until
family:
  traits: [test-before-repeat]
  any_symptom: true
fails_on: [tinkergraph-3.8]
graph:
  keys: {n: int}
  vertex_labels:
    q: [n]
  edge_labels:
    e: {from: q, to: q, keys: [n]}
  vertices:
  - {id: v1, label: q, properties: {n: 1}}
  edges:
  - {id: e1, label: e, from: v1, to: v1}
query: g.E().as('a').times(1).repeat(__.inV().values().select('a'))
expect:
  values: ["e[e1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"e[e1]\""
  wrong: with pushdown
  culprit: repeat
  cure: LazyBarrierStrategy
  plan: "[TinkerGraphStep(edge,[])@[a], RepeatStep(until(loops(1)),[EdgeVertexStep(IN), PropertiesStep(value), NoOpBarrierStep(2500), SelectOneStep(last,a,null), RepeatEndStep],emit(false))]"
  unpushed_plan: "[GraphStep(edge,[])@[a], RepeatStep(until(loops(1)),[EdgeVertexStep(IN), PropertiesStep(value), SelectOneStep(last,a,null), RepeatEndStep],emit(false))]"
  missing: ["e[e1]"]
