format: 1
language: gremlin
title: V() with an id twice among ids that do not exist returns nothing
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    p: []
  vertices:
  - {id: v1, label: p}
query: g.V('v1', 'v0', 'v1', 'v2')
expect:
  values: ["v[v1]", "v[v1]"]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: missing
  message: "wrong with and without pushdown: missing \"v[v1]\", \"v[v1]\""
  wrong: with and without pushdown
  culprit: V
  plan: "[HugeGraphStep(vertex,[v1, v0, v1, v2])]"
  unpushed_plan: "[GraphStep(vertex,[v1, v0, v1, v2])]"
  missing: ["v[v1]", "v[v1]"]
