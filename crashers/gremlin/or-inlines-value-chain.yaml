format: 1
language: gremlin
same_as: or-inlines-chain
fails_on: [tinkergraph-3.8, hugegraph-1.7, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {l: long, n: int}
  vertex_labels:
    p: [l]
  vertices:
  - {id: v1, label: p, properties: {l: 2}}
query: g.V().properties().or(__.hasValue(eq(3L).or(eq(datetime('1970-01-01T00:00:00.001Z')))), __.hasValue(2L).not(__.hasValue(neq(datetime('2020-01-03T00:00:00.000Z')))))
expect:
  values: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra {\"key\": \"l\", \"value\": 2}"
  wrong: with pushdown
  culprit: or
  cure: InlineFilterStrategy
  plan: "[TinkerGraphStep(vertex,[]), PropertiesStep(property), NoOpBarrierStep(2500), OrStep([[HasStep([~value.or(eq(3), eq(Thu Jan 01 00:00:00 UTC 1970), eq(2))])], [HasStep([~value.eq(2)]), NotStep([HasStep([~value.neq(Fri Jan 03 00:00:00 UTC 2020)])])]])]"
  unpushed_plan: "[GraphStep(vertex,[]), PropertiesStep(property), OrStep([[HasStep([~value.or(eq(3), eq(Thu Jan 01 00:00:00 UTC 1970))])], [HasStep([~value.eq(2)]), NotStep([HasStep([~value.neq(Fri Jan 03 00:00:00 UTC 2020)])])]])]"
  extra: [{key: l, value: 2}]
