format: 1
language: gremlin
title: A range index on a byte key finds nothing
fails_on: [hugegraph-1.7]
graph:
  keys: {b: byte}
  vertex_labels:
    r: [b]
  indexes:
  - {label: r, keys: [b], type: range}
  vertices:
  - {id: v1, label: r, properties: {b: 4}}
query: g.V().has('b', 4)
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
  plan: "[HugeGraphStep(Vertex,[b.eq(4)])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([b.eq(4)])]"
  missing: ["v[v1]"]
