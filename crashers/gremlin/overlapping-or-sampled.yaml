format: 1
language: gremlin
note: sample() decides whether it shows.
same_as: overlapping-or
family:
  traits: [both-alternatives, sample]
  any_symptom: true
fails_on: [hugegraph-1.7]
graph:
  keys: {l: int}
  vertex_labels:
    p: [l]
  indexes:
  - {label: p, keys: [l], type: range}
  vertices:
  - {id: v2, label: p, properties: {l: 2}}
  - {id: v4, label: p, properties: {l: 1}}
  - {id: v7, label: p}
query: g.V().has('l', lt(3).or(eq(1))).sample(2)
expect:
  values: ["v[v2]", "v[v4]"]
finding:
  oracle: repeat
  symptom: wrong answer the second time
  difference: changed
  message: "wrong the second time: \"v[v4]\" instead of \"v[v2]\""
  wrong: the second time
  culprit: sample
  plan: "[HugeGraphStep(Vertex,[l.or(lt(3), eq(1))]), SampleGlobalStep(2,(1.0))]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([l.or(lt(3), eq(1))]), SampleGlobalStep(2,(1.0))]"
  flaky: true
  missing: ["v[v2]"]
  extra: ["v[v4]"]
