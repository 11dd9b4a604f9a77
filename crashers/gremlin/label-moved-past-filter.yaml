format: 1
language: gremlin
title: Reordering filters moves a step label past a filter that selects it
fails_on: [tinkergraph-3.8, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
  vertices:
  - {id: v1, label: p, properties: {n: 1}}
query: g.V().as('a').filter(__.select('a')).as('b').has('n')
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"v[v1]\""
  wrong: with pushdown
  culprit: has
  cure: FilterRankingStrategy
  plan: "[TinkerGraphStep(vertex,[]), TraversalFilterStep([SelectOneStep(last,a,null)]), TraversalFilterStep([PropertiesStep([n],property)])@[b, a]]"
  unpushed_plan: "[GraphStep(vertex,[])@[a], TraversalFilterStep([SelectOneStep(last,a,null)])@[b], TraversalFilterStep([PropertiesStep([n],value)])]"
  missing: ["v[v1]"]
