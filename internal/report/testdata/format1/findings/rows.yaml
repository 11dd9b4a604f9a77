format: 1
language: gremlin
fails_on: [tinkergraph-3.8]
graph: {vertex_labels: {p: []}, vertices: [{id: a, label: p}, {id: b, label: p}]}
query: g.V().dedup()
expect:
  values: ["v[a]", "v[b]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  wrong: with pushdown
  culprit: dedup
  cure: SomeStrategy
  plan: "[PushedStep(a, b), DedupGlobalStep]"
  unpushed_plan: "[GraphStep(vertex,[]), DedupGlobalStep]"
  missing: ["v[b]"]
  extra: ["v[c]"]
