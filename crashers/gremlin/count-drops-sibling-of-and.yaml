format: 1
language: gremlin
title: count().is(gt(0)) as one branch of and() drops the other branches
fails_on: [tinkergraph-3.8, janusgraph-1.1]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
  vertices:
  - {id: v1, label: p}
query: g.V().and(__.has('n'), __.count().is(gt(0)))
expect:
  values: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra \"v[v1]\""
  wrong: with pushdown
  culprit: and
  cure: CountStrategy
  plan: "[TinkerGraphStep(vertex,[]), IdentityStep]"
  unpushed_plan: "[GraphStep(vertex,[]), AndStep([[TraversalFilterStep([PropertiesStep([n],value)])], [CountGlobalStep, IsStep(gt(0))]])]"
  extra: ["v[v1]"]
