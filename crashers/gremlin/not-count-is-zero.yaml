format: 1
language: gremlin
title: not(count().is(0)) drops every traverser
fails_on: [hugegraph-1.7, janusgraph-1.1, tinkergraph-3.8, tinkergraph-3.7]
graph:
  keys: {}
  vertex_labels:
    p: []
  vertices:
  - {id: v1, label: p}
query: g.V().not(__.count().is(0))
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"v[v1]\""
  wrong: with pushdown
  culprit: not
  cure: CountStrategy
  plan: "[HugeGraphStep(vertex,[]), NotStep([IdentityStep])]"
  unpushed_plan: "[GraphStep(vertex,[]), NotStep([CountGlobalStep, IsStep(eq(0))])]"
