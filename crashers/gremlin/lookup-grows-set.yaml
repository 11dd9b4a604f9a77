format: 1
language: gremlin
same_as: query-corrupts-list-index
fails_on: [hugegraph-1.7]
graph:
  keys: {flags: "set<int>"}
  vertex_labels:
    p: [flags]
  edge_labels:
    k: {from: p, to: p, keys: [flags]}
  indexes:
  - {label: k, keys: [flags], type: secondary}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: p}
  edges:
  - {id: e1, label: k, from: v2, to: v1, properties: {flags: [2, 2147483647]}}
query: g.E().hasLabel('k').has('flags', ConditionP.contains(2).or(ConditionP.contains(0))).values()
expect:
  values: [[2, 2147483647]]
finding:
  oracle: repeat
  symptom: wrong answer the second time
  difference: changed
  message: "wrong the second time: [0, 2, 2147483647] instead of [2, 2147483647]"
  wrong: the second time
  culprit: values
  plan: "[HugeGraphStep(Edge,[~label.eq(k), flags.or(CONTAINS(2), CONTAINS(0))]), PropertiesStep(value)]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([~label.eq(k), flags.or(CONTAINS(2), CONTAINS(0))]), PropertiesStep(value)]"
  missing: [[2, 2147483647]]
  extra: [[0, 2, 2147483647]]
