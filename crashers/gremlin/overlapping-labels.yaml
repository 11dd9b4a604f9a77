format: 1
language: gremlin
same_as: overlapping-or
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    q: []
  vertices:
  - {id: v1, label: q}
query: g.V().hasLabel(lte('q').and(eq('q')).or(eq('q')))
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: repeated
  message: "wrong with pushdown: too often \"v[v1]\""
  wrong: with pushdown
  culprit: hasLabel
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[~label.or(and(lte(q), eq(q)), eq(q))])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([~label.or(and(lte(q), eq(q)), eq(q))])]"
  extra: ["v[v1]"]
