format: 1
language: gremlin
same_as: or-inlines-chain
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    r: [n]
  vertices:
  - {id: v1, label: r, properties: {n: 1}}
query: g.V().properties().or(__.hasValue(eq(-1).or(eq(4))), __.or(__.hasValue(4).hasKey('n')).hasValue(lt(3)))
expect:
  values: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra {\"key\": \"n\", \"value\": 1}"
  wrong: with pushdown
  culprit: or
  cure: FilterRankingStrategy
  plan: "[HugeGraphStep(vertex,[]), PropertiesStep(property), NoOpBarrierStep(2500), OrStep([[HasStep([~value.or(eq(-1), eq(4), lt(3))])], [HasStep([~value.lt(3)]), OrStep([[HasStep([~value.eq(4), ~key.eq(n)])]])]])]"
  unpushed_plan: "[GraphStep(vertex,[]), PropertiesStep(property), OrStep([[HasStep([~value.or(eq(-1), eq(4))])], [OrStep([[HasStep([~value.eq(4), ~key.eq(n)])]]), HasStep([~value.lt(3)])]])]"
  extra: [{key: n, value: 1}]
