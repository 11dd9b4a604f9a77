format: 1
language: gremlin
title: A count compared as below a negative bound keeps vertices with no edges
link: https://github.com/apache/hugegraph/issues/2930
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    p: []
  vertices:
  - {id: v1, label: p}
query: g.V().filter(__.outE().count().is(lt(0)))
expect:
  values: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra \"v[v1]\""
  wrong: with pushdown
  culprit: filter
  cure: CountStrategy
  plan: "[HugeGraphStep(vertex,[]), NotStep([HugeVertexStep(OUT,edge)])]"
  unpushed_plan: "[GraphStep(vertex,[]), TraversalFilterStep([VertexStep(OUT,edge), CountGlobalStep, IsStep(lt(0))])]"
  extra: ["v[v1]"]
