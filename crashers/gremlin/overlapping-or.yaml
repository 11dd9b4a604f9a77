format: 1
language: gremlin
title: An overlapping or returns an element twice
family:
  traits: [both-alternatives]
  any_symptom: true
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
  indexes:
  - {label: p, keys: [n], type: range}
  vertices:
  - {id: v1, label: p, properties: {n: 1}}
query: g.V().has('n', lt(3).or(eq(1)))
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
  plan: "[HugeGraphStep(Vertex,[n.or(lt(3), eq(1))])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([n.or(lt(3), eq(1))])]"
  extra: ["v[v1]"]
