format: 1
language: gremlin
title: Overlapping or-ranges return an element once per matching range
link: https://github.com/apache/hugegraph/issues/1586
same_as: overlapping-or
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
  indexes:
  - {label: p, keys: [n], type: range}
  vertices:
  - {id: v1, label: p, properties: {n: 5}}
query: g.V().has('n', lt(7).or(gt(3)))
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: repeated
  message: "wrong with pushdown: too often \"v[v1]\""
  wrong: with pushdown
  culprit: has
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[n.or(lt(7), gt(3))])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([n.or(lt(7), gt(3))])]"
  extra: ["v[v1]"]
