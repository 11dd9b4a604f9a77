format: 1
language: gremlin
title: or() of hasId() branches after another hasId() drops the element
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    q: []
  vertices:
  - {id: v1, label: q}
query: g.V().hasId('v1').or(__.hasId('v3'), __.hasId('v1'))
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"v[v1]\""
  wrong: with pushdown
  culprit: or
  cure: InlineFilterStrategy
  plan: "[HugeGraphStep(Vertex,[v1],[~id.or(eq(v3), eq(v1))])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([~id.eq(v1)]), OrStep([[HasStep([~id.eq(v3)])], [HasStep([~id.eq(v1)])]])]"
  missing: ["v[v1]"]
