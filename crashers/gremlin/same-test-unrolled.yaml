format: 1
language: gremlin
same_as: two-upper-bounds
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
  indexes:
  - {label: p, keys: [n], type: range}
  vertices:
  - {id: v1, label: p, properties: {n: 1}}
query: g.V().times(2).repeat(__.has('n', 1))
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"v[v1]\""
  wrong: with pushdown
  culprit: repeat
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[n.eq(1), n.eq(1)]), NoOpBarrierStep(2500), NoOpBarrierStep(2500)]"
  unpushed_plan: "[GraphStep(vertex,[]), RepeatStep(until(loops(2)),[HasStep([n.eq(1)]), RepeatEndStep],emit(false))]"
  missing: ["v[v1]"]
