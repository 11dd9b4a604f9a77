format: 1
language: gremlin
same_as: range-beyond-limit
family:
  traits: [offset, two-windows]
  any_symptom: true
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    q: []
  vertices:
  - {id: v1, label: q}
  - {id: v2, label: q}
query: g.V().limit(1).barrier().skip(1)
expect:
  values: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra \"v[v2]\""
  wrong: with pushdown
  culprit: skip
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(vertex,[]), RangeGlobalStep(0,1), NoOpBarrierStep, RangeGlobalStep(0,1)]"
  unpushed_plan: "[GraphStep(vertex,[]), RangeGlobalStep(0,1), NoOpBarrierStep, RangeGlobalStep(1,-1)]"
  extra: ["v[v2]"]
