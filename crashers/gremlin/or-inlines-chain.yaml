format: 1
language: gremlin
title: or() takes only the has() of a branch that goes on to count
family:
  traits: [or-of-connective]
fails_on: [tinkergraph-3.8, hugegraph-1.7, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {n: int}
  vertex_labels:
    q: [n]
  vertices:
  - {id: v1, label: q, properties: {n: 2}}
query: g.V().or(__.has('n', eq(1).or(eq(1))), __.has('n', 2).count().is(lt(0)))
expect:
  values: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra \"v[v1]\""
  wrong: with pushdown
  culprit: or
  cure: InlineFilterStrategy
  plan: "[TinkerGraphStep(vertex,[]), OrStep([[HasStep([n.or(eq(1), eq(1), eq(2))])], [HasStep([n.eq(2)]), RangeGlobalStep(0,0), CountGlobalStep, IsStep(lt(0))]])]"
  unpushed_plan: "[GraphStep(vertex,[]), OrStep([[HasStep([n.or(eq(1), eq(1))])], [HasStep([n.eq(2)]), CountGlobalStep, IsStep(lt(0))]])]"
  extra: ["v[v1]"]
