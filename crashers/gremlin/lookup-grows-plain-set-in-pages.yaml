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
  - {id: e1, label: k, from: v1, to: v2, properties: {flags: [-1, 255]}}
query: g.E().hasLabel('k').has('flags', ConditionP.contains(255).or(ConditionP.contains(254)))
page_size: 1
expect:
  values: ["e[e1]"]
finding:
  oracle: paging
  symptom: wrong pages by cursor
  difference: repeated
  message: "paged by cursor at 1: too often \"e[e1]\" (\"e[e1]\" is on pages [1 2])"
  wrong: paged by cursor
  culprit: has
  plan: "[HugeGraphStep(Edge,[~label.eq(k), flags.or(CONTAINS(255), CONTAINS(254))])]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([~label.eq(k), flags.or(CONTAINS(255), CONTAINS(254))])]"
  extra: ["e[e1]"]
