format: 1
language: gremlin
title: An empty without() inside or() matches elements that lack the key
family:
  traits: [without-nothing]
fails_on: [janusgraph-1.1]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
  vertices:
  - {id: v1, label: p}
query: g.V().has('n', without().or(eq(1)))
expect:
  values: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra \"v[v1]\""
  wrong: with pushdown
  culprit: has
  cure: JanusGraphStepStrategy
  plan: "[JanusGraphStep([],[n.or(NOT_IN([]), =(1))])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([n.or(without([]), eq(1))])]"
