format: 1
language: gremlin
same_as: or-inlines-chain
fails_on: [tinkergraph-3.8, hugegraph-1.7, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {}
  vertex_labels:
    p: []
    q: []
    r: []
  vertices:
  - {id: v1, label: q}
query: g.V().or(__.hasLabel(eq('r').or(eq('p'))), __.hasLabel('q').count().is(2))
expect:
  values: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra \"v[v1]\""
  wrong: with pushdown
  culprit: or
  cure: InlineFilterStrategy
  plan: "[TinkerGraphStep(vertex,[]), OrStep([[HasStep([~label.or(eq(r), eq(p), eq(q))])], [HasStep([~label.eq(q)]), RangeGlobalStep(0,3), CountGlobalStep, IsStep(eq(2))]])]"
  unpushed_plan: "[GraphStep(vertex,[]), OrStep([[HasStep([~label.or(eq(r), eq(p))])], [HasStep([~label.eq(q)]), CountGlobalStep, IsStep(eq(2))]])]"
  extra: ["v[v1]"]
