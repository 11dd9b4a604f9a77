format: 1
language: gremlin
title: An empty without() matches nothing
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    q: [n]
  vertices:
  - {id: v1, label: q, properties: {n: 1}}
query: g.V().has('n', without())
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"v[v1]\""
  wrong: with pushdown
  culprit: has
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[n.without([])])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([n.without([])])]"
  missing: ["v[v1]"]
