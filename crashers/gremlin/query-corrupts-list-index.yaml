format: 1
language: gremlin
title: A lookup by label and list item makes later lookups return edges that lack the item
family:
  traits: ["E()", collection, index]
  any_symptom: true
fails_on: [hugegraph-1.7]
graph:
  keys: {tags: "list<string>"}
  vertex_labels:
    p: [tags]
  edge_labels:
    k: {from: p, to: p, keys: [tags]}
  indexes:
  - {label: k, keys: [tags], type: secondary}
  vertices:
  - {id: v1, label: p}
  edges:
  - {id: e6, label: k, from: v1, to: v1, properties: {tags: [c, abc]}}
earlier: ["g.E().hasLabel('k').has('tags', ConditionP.contains('ab').or(ConditionP.contains('c')))"]
query: g.E().has('tags', ConditionP.contains('ab'))
expect:
  values: []
finding:
  oracle: repeat
  symptom: wrong answer the second time
  difference: extra
  message: "wrong the second time: extra \"e[e6]\""
  wrong: the second time
  culprit: has
  plan: "[HugeGraphStep(Edge,[tags.CONTAINS(ab)])]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([tags.CONTAINS(ab)])]"
  extra: ["e[e6]"]
