format: 1
language: gremlin
title: "A sample: every key"
link: https://example.com/issues/1
note: "Two\nlines"
status: intended
same_as: another-bug
fails_on: [hugegraph-1.7]
passes_on: [hugegraph-1.5, janusgraph-1.1]
graph:
  keys: {n: int, s: string, d: date, tags: set<string>}
  vertex_labels:
    p: [n, s, d, tags]
    q: {keys: [s], ids: primary_key, primary_keys: [s]}
  edge_labels:
    e: {from: p, to: q, keys: [n], sort_keys: [n]}
  indexes:
  - {label: p, keys: [n], type: range}
  vertices:
  - {id: v1, label: p, properties: {d: "2020-01-02T00:00:00.000Z", n: 1, s: "café", tags: [a, "on"]}}
  - {id: v2, label: q, properties: {s: "007"}}
  edges:
  - {id: e1, label: e, from: v1, to: v2, properties: {n: -5}}
  writes:
  - {op: set, id: v1, properties: {n: 2}}
query: g.V().has('n', gt(1)).values('s')
page_size: 2
expect:
  values: ["café"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: 1 instead of 2"
  wrong: with pushdown
  culprit: values
  cure: SomeStrategy
  plan: "[Pushed]"
  unpushed_plan: "[Plain]"
  missing: ["café"]
  extra: [cafe]
