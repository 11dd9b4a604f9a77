format: 1
language: gremlin
title: count().is(gt(0)) as one branch of and() drops the other branches
fails_on: [hugegraph-1.7, tinkergraph-3.8, janusgraph-1.1]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
  vertices:
  - {id: v1, label: p}
query: g.V().or(__.has('n').outE().count().is(0))
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"v[v1]\""
  wrong: with pushdown
  culprit: or
  cure: CountStrategy
  plan: "[HugeGraphStep(vertex,[]), OrStep([[TraversalFilterStep([PropertiesStep([n],property)]), NotStep([HugeVertexStep(OUT,edge)])]])]"
  unpushed_plan: "[GraphStep(vertex,[]), OrStep([[TraversalFilterStep([PropertiesStep([n],value)]), VertexStep(OUT,edge), CountGlobalStep, IsStep(eq(0))]])]"
  missing: ["v[v1]"]
