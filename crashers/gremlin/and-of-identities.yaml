format: 1
language: gremlin
same_as: local-of-identities
fails_on: [tinkergraph-3.8, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {}
  vertex_labels:
    p: []
  vertices:
  - {id: v1, label: p}
query: g.V().and(__.identity().identity(), __.identity())
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"v[v1]\""
  wrong: with pushdown
  culprit: and
  cure: IdentityRemovalStrategy
  plan: "[TinkerGraphStep(vertex,[]), AndStep([[], [IdentityStep]])]"
  unpushed_plan: "[GraphStep(vertex,[]), AndStep([[IdentityStep, IdentityStep], [IdentityStep]])]"
  missing: ["v[v1]"]
