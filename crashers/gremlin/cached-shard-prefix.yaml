format: 1
language: gremlin
same_as: cached-contradiction
fails_on: [hugegraph-1.7]
graph:
  keys: {t: string, n: int}
  vertex_labels:
    p: [t]
  edge_labels:
    e: {from: p, to: p, keys: [t, n]}
  indexes:
  - {label: e, keys: [t, n], type: shard}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: p}
  edges:
  - {id: e1, label: e, from: v1, to: v2, properties: {t: "a!b"}}
query: g.E().has('t', 'a`')
expect:
  values: []
finding:
  oracle: repeat
  symptom: wrong answer the second time
  difference: extra
  message: "wrong the second time: extra \"e[e1]\""
  wrong: the second time
  culprit: has
  plan: "[HugeGraphStep(Edge,[t.eq(a`)])]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([t.eq(a`)])]"
  extra: ["e[e1]"]
