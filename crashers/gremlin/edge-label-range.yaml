format: 1
language: gremlin
title: A range predicate on edge labels throws
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    r: []
  edge_labels:
    e: {from: r, to: r}
query: g.E().hasLabel(lt('e'))
expect:
  values: []
finding:
  oracle: error
  symptom: "IllegalArgumentException: Edge range query must be with sort-values range at BinarySerializer.writeQueryEdgeRangeCondition"
  telling: true
  message: "fails with pushdown: IllegalArgumentException: Edge range query must be with sort-values range"
  wrong: with pushdown
  culprit: hasLabel
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Edge,[~label.lt(e)])]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([~label.lt(e)])]"
