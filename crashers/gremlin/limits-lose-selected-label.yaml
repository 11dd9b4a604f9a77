format: 1
language: gremlin
same_as: limits-lose-label
family:
  traits: [merge-labelled]
  any_symptom: true
fails_on: [tinkergraph-3.8, hugegraph-1.7, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {}
  vertex_labels:
    p: []
  vertices:
  - {id: v1, label: p}
query: g.V().limit(1).limit(1).as('a').select('a')
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"v[v1]\""
  wrong: with pushdown
  culprit: select
  cure: EarlyLimitStrategy
  plan: "[TinkerGraphStep(vertex,[]), RangeGlobalStep(0,1), SelectOneStep(last,a,null)]"
  unpushed_plan: "[GraphStep(vertex,[]), RangeGlobalStep(0,1), RangeGlobalStep(0,1)@[a], SelectOneStep(last,a,null)]"
  missing: ["v[v1]"]
