format: 1
language: gremlin
title: A range of labels fails in the store
fails_on: [hugegraph-1.5-hstore]
graph:
  keys: {}
  vertex_labels:
    q: []
  vertices:
  - {id: v1, label: q}
query: g.V().hasLabel(gt('q'))
expect:
  values: []
finding:
  oracle: error
  symptom: "StatusRuntimeException: a scan in the store fails with HugeElement graph can't be null"
  telling: true
  message: "fails with pushdown: StatusRuntimeException: INTERNAL: an exception occurred while scanning data:HugeElement graph can't be null,java.lang.IllegalArgumentException: HugeElement graph can't be null"
  wrong: with pushdown
  culprit: hasLabel
  cure: ByModulatorOptimizationStrategy
  plan: "[HugeGraphStep(Vertex,[~label.gt(q)])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([~label.gt(q)])]"
