format: 1
language: gremlin
title: Paging a range index fails after the first page
link: https://github.com/apache/hugegraph/pull/3140
note: Whether it shows depends on what the cluster held before.
fails_on: [hugegraph-1.5-hstore]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
  indexes:
  - {label: p, keys: [n], type: range}
  vertices:
  - {id: v1, label: p, properties: {n: 1}}
  - {id: v2, label: p, properties: {n: 2}}
  - {id: v3, label: p, properties: {n: 3}}
  - {id: v4, label: p, properties: {n: 4}}
  - {id: v5, label: p, properties: {n: 5}}
query: g.V().hasLabel('p').has('n', gte(1))
page_size: 2
expect:
  values: ["v[v1]", "v[v2]", "v[v3]", "v[v4]", "v[v5]"]
finding:
  oracle: paging
  symptom: "IllegalArgumentException: Undefined index label with id: _ at StandardHugeGraph.indexLabel"
  telling: true
  message: "fails paged by cursor: IllegalArgumentException: Undefined index label with id: '1228549426'"
  wrong: paged by cursor
  plan: "[HugeGraphStep(Vertex,[~label.eq(p), n.gte(1)])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([~label.eq(p), n.gte(1)])]"
  incomplete: true
  flaky: true
