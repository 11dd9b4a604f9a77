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
query: g.V().hasId(startingWith('v2').or(eq('v2')))
expect:
  values: []
finding:
  oracle: error
  symptom: "ClassCastException: _ cannot be cast to _ at Text.test"
  telling: true
  message: "fails without pushdown: ClassCastException: class org.apache.hugegraph.backend.id.IdGenerator$StringId cannot be cast to class java.lang.String (org.apache.hugegraph.backend.id.IdGenerator$StringId is in unnamed module of loader 'app'; java.lang.String is in module java.base of loader 'bootstrap')"
  wrong: without pushdown
  culprit: hasId
  plan: "[HugeGraphStep(Vertex,[~id.or(startingWith(v2), eq(v2))])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([~id.or(startingWith(v2), eq(v2))])]"
