format: 1
language: gremlin
title: Consecutive ranges of a label's vertices repeat one and miss another
note: Whether it shows depends on what the cluster held before.
fails_on: [hugegraph-1.5-hstore]
graph:
  keys: {}
  vertex_labels:
    p: []
  vertices:
  - {id: v2, label: p}
  - {id: v3, label: p}
query: g.V().hasLabel('p')
page_size: 1
expect:
  values: ["v[v2]", "v[v3]"]
finding:
  oracle: paging
  symptom: wrong pages by range
  difference: changed
  message: "paged by range at 1: \"v[v3]\" instead of \"v[v2]\""
  wrong: paged by range
  culprit: hasLabel
  plan: "[HugeGraphStep(Vertex,[~label.eq(p)])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([~label.eq(p)])]"
  missing: ["v[v2]"]
  extra: ["v[v3]"]
  flaky: true
