format: 1
language: gremlin
same_as: hugegraph-2930
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    q: []
  vertices:
  - {id: v1, label: q}
query: g.V().filter(__.has('n').count().is(lt(0)))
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
  plan: "[HugeGraphStep(vertex,[]), NotStep([TraversalFilterStep([PropertiesStep([n],property)])])]"
  unpushed_plan: "[GraphStep(vertex,[]), TraversalFilterStep([TraversalFilterStep([PropertiesStep([n],value)]), CountGlobalStep, IsStep(lt(0))])]"
  extra: ["v[v1]"]
