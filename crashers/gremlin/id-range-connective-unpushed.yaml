format: 1
language: gremlin
same_as: id-range-connective
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    p: []
  vertices:
  - {id: v1, label: p}
query: g.V().hasId(eq('v10').or(gt('v6')))
expect:
  values: []
finding:
  oracle: error
  symptom: "IllegalArgumentException: Cannot compare _ at Compare.throwException"
  telling: true
  message: "fails without pushdown: IllegalArgumentException: Cannot compare 'v1' (StringId) and 'v6' (String) as both need to be an instance of Number or Comparable (and of the same type)"
  wrong: without pushdown
  culprit: hasId
  plan: "[HugeGraphStep(Vertex,[~id.or(eq(v10), gt(v6))])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([~id.or(eq(v10), gt(v6))])]"
