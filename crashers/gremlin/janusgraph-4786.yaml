format: 1
language: gremlin
title: or() after an id filter behaves like and()
link: https://github.com/JanusGraph/janusgraph/issues/4786
fails_on: [janusgraph-1.1]
graph:
  keys: {n: int, m: int}
  vertex_labels:
    p: [m, n]
  vertices:
  - {id: v1, label: p, properties: {n: 1}}
query: g.V().hasId('v1').or(__.has('n'), __.has('m'))
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"v[v1]\""
  wrong: with pushdown
  culprit: or
  cure: JanusGraphStepStrategy
  plan: "[Or(JanusGraphStep([v1],[n.neq]),JanusGraphStep([v1],[m.neq]))]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([~id.eq(v1)]), OrStep([[TraversalFilterStep([PropertiesStep([n],value)])], [TraversalFilterStep([PropertiesStep([m],value)])]])]"
  missing: ["v[v1]"]
