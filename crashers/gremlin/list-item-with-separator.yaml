format: 1
language: gremlin
title: A list item with a ! in it is not found through its index
fails_on: [hugegraph-1.7]
graph:
  keys: {tags: "list<string>"}
  vertex_labels:
    r: [tags]
  indexes:
  - {label: r, keys: [tags], type: secondary}
  vertices:
  - {id: v1, label: r, properties: {tags: [B, "a!b"]}}
query: g.V().has('tags', ConditionP.contains('a!b'))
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
  plan: "[HugeGraphStep(Vertex,[tags.CONTAINS(a!b)])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([tags.CONTAINS(a!b)])]"
  missing: ["v[v1]"]
