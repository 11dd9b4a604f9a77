format: 1
language: gremlin
title: or() of one branch with two has() steps needs only one of them
family:
  traits: [lone-branch]
fails_on: [janusgraph-1.1]
graph:
  keys: {n: int, m: int}
  vertex_labels:
    q: [n, m]
  vertices:
  - {id: v1, label: q, properties: {n: 1}}
query: g.V().or(__.has('n').has('m'))
expect:
  values: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra \"v[v1]\""
  wrong: with pushdown
  culprit: or
  cure: JanusGraphStepStrategy
  plan: "[JanusGraphStep([],[n.neq])]"
  unpushed_plan: "[GraphStep(vertex,[]), OrStep([[TraversalFilterStep([PropertiesStep([n],value)]), TraversalFilterStep([PropertiesStep([m],value)])]])]"
  extra: ["v[v1]"]
