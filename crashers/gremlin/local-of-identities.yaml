format: 1
language: gremlin
title: local() around two identity() steps drops every traverser
fails_on: [tinkergraph-3.8, hugegraph-1.7, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {}
  vertex_labels:
    p: []
  vertices:
  - {id: v1, label: p}
query: g.V().local(__.identity().identity())
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"v[v1]\""
  wrong: with pushdown
  culprit: local
  cure: IdentityRemovalStrategy
  plan: "[TinkerGraphStep(vertex,[]), LocalStep([])]"
  unpushed_plan: "[GraphStep(vertex,[]), LocalStep([IdentityStep, IdentityStep])]"
  missing: ["v[v1]"]
