format: 1
language: gremlin
same_as: count-drops-sibling-of-and
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: []
  vertices:
  - {id: v1, label: p}
query: g.V().and(__.count().is(gt(0)), __.has('n'))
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
  plan: "[HugeGraphStep(vertex,[]), IdentityStep]"
  unpushed_plan: "[GraphStep(vertex,[]), AndStep([[CountGlobalStep, IsStep(gt(0))], [TraversalFilterStep([PropertiesStep([n],value)])]])]"
  extra: ["v[v1]"]
