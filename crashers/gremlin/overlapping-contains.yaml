format: 1
language: gremlin
same_as: overlapping-or
fails_on: [hugegraph-1.7]
graph:
  keys: {tags: "list<string>"}
  vertex_labels:
    p: [tags]
  indexes:
  - {label: p, keys: [tags], type: secondary}
  vertices:
  - {id: v1, label: p, properties: {tags: ["$a", ab, c]}}
query: g.V().has('tags', ConditionP.contains('ab').or(ConditionP.contains('c')))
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
  plan: "[HugeGraphStep(Vertex,[tags.or(CONTAINS(ab), CONTAINS(c))])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([tags.or(CONTAINS(ab), CONTAINS(c))])]"
  extra: ["v[v1]"]
