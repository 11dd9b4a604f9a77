format: 1
language: gremlin
title: A range from the empty string on a shard index throws
fails_on: [hugegraph-1.7]
graph:
  keys: {t: string}
  vertex_labels:
    p: [t]
  indexes:
  - {label: p, keys: [t], type: shard}
query: g.V().has('t', gt(''))
expect:
  values: []
finding:
  oracle: error
  symptom: "ArrayIndexOutOfBoundsException: Index _ out of bounds for length _ at NumericUtil.convertToNumber"
  telling: true
  message: "fails with pushdown: ArrayIndexOutOfBoundsException: Index 0 out of bounds for length 0"
  wrong: with pushdown
  culprit: has
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[t.gt()])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([t.gt()])]"
