format: 1
language: gremlin
title: A range predicate on a boolean property throws
link: https://github.com/apache/hugegraph/issues/2934
fails_on: [hugegraph-1.7]
graph:
  keys: {ok: boolean}
  vertex_labels:
    p: []
  edge_labels:
    e: {from: p, to: p, keys: [ok]}
  indexes:
  - {label: e, keys: [ok], type: shard}
query: g.E().has('ok', lt(true))
expect:
  values: []
finding:
  oracle: error
  symptom: "NumberFormatException: not a number at NumericUtil.convertToNumber"
  telling: true
  message: "fails with pushdown: NumberFormatException: Character t is neither a decimal digit number, decimal point, nor \"e\" notation exponential mark."
  wrong: with pushdown
  culprit: has
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Edge,[ok.lt(true)])]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([ok.lt(true)])]"
