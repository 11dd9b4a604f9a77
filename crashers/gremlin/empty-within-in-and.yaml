format: 1
language: gremlin
title: An empty within() in one branch of or() empties the whole
family:
  traits: [nothing, or, twice]
fails_on: [janusgraph-1.1]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
  vertices:
  - {id: v1, label: p, properties: {n: 1}}
query: g.V().has('n', within().and(eq(2)).or(eq(1)))
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"v[v1]\""
  wrong: with pushdown
  culprit: has
  cure: JanusGraphStepStrategy
  plan: "[JanusGraphStep([],[n.or(and(IN([]), =(2)), =(1))])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([n.or(and(within([]), eq(2)), eq(1))])]"
  missing: ["v[v1]"]
