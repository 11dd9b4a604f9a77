format: 1
language: gremlin
same_as: query-corrupts-list-index
family:
  traits: ["E()", collection, index]
  any_symptom: true
fails_on: [hugegraph-1.7]
graph:
  keys: {tags: "list<string>"}
  vertex_labels:
    p: [tags]
  edge_labels:
    w: {from: p, to: p, keys: [tags]}
  indexes:
  - {label: w, keys: [tags], type: secondary}
  vertices:
  - {id: v1, label: p}
  - {id: v3, label: p}
  - {id: v4, label: p}
  edges:
  - {id: e1, label: w, from: v1, to: v3, properties: {tags: ["a>b", cab]}}
query: g.E().hasLabel('w').has('tags', ConditionP.contains('cab')).values()
expect:
  values: [["a>b", cab]]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [\"a>b\", \"cab\", \"cab\"] instead of [\"a>b\", \"cab\"]"
  wrong: with pushdown
  culprit: values
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Edge,[~label.eq(w), tags.CONTAINS(cab)]), PropertiesStep(value)]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([~label.eq(w), tags.CONTAINS(cab)]), PropertiesStep(value)]"
  missing: [["a>b", cab]]
  extra: [["a>b", cab, cab]]
