format: 1
language: gremlin
same_as: offset-over-indexes
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
  indexes:
  - {label: p, keys: [n], type: secondary}
  vertices:
  - {id: v1, label: p, properties: {n: 1}}
  - {id: v2, label: p, properties: {n: 2}}
query: g.V().has('n', within(1, 2)).skip(2)
expect:
  values: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra \"v[v2]\""
  wrong: with pushdown
  culprit: skip
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[n.within([1, 2])]), RangeGlobalStep(0,9223372036854775807)]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([n.within([1, 2])]), RangeGlobalStep(2,-1)]"
  extra: ["v[v2]"]
