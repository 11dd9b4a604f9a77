format: 1
language: gremlin
title: A property filter returns only the labels that index that property
link: https://github.com/apache/hugegraph/issues/2994
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
    q: [n]
  indexes:
  - {label: p, keys: [n], type: range}
  vertices:
  - {id: v1, label: q, properties: {n: 5}}
query: g.V().has('n', gt(3))
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"v[v1]\""
  wrong: with pushdown
  culprit: has
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[n.gt(3)])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([n.gt(3)])]"
  missing: ["v[v1]"]
