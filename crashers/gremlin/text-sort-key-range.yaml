format: 1
language: gremlin
title: A range on a text sort key throws
same_as: hugegraph-2934
fails_on: [hugegraph-1.7]
graph:
  keys: {s: string}
  vertex_labels:
    p: []
  edge_labels:
    e: {from: p, to: p, keys: [s], sort_keys: [s]}
  vertices:
  - {id: v1, label: p}
query: g.V().outE('e').has('s', gt('a'))
expect:
  values: []
finding:
  oracle: error
  symptom: "NumberFormatException: not a number at NumericUtil.convertToNumber"
  telling: true
  message: "fails with pushdown: NumberFormatException: Character a is neither a decimal digit number, decimal point, nor \"e\" notation exponential mark."
  wrong: with pushdown
  culprit: has
  cure: HugeVertexStepStrategy
  plan: "[HugeGraphStep(vertex,[]), HugeVertexStep(OUT,[e],Edge,[s.gt(a)])]"
  unpushed_plan: "[GraphStep(vertex,[]), VertexStep(OUT,[e],edge), HasStep([s.gt(a)])]"
