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
query: g.V('v1').hasId(neq('v4').and(notContaining('v0')))
expect:
  values: ["v[v1]"]
finding:
  oracle: error
  symptom: "ClassCastException: _ cannot be cast to _ at TraversalUtil.filterResult"
  telling: true
  message: "fails with pushdown: ClassCastException: class org.apache.hugegraph.backend.id.IdGenerator$StringId cannot be cast to class java.lang.String (org.apache.hugegraph.backend.id.IdGenerator$StringId is in unnamed module of loader 'app'; java.lang.String is in module java.base of loader 'bootstrap')"
  wrong: with pushdown
  culprit: hasId
  plan: "[HugeGraphStep(Vertex,[v1],[~id.and(neq(v4), notContaining(v0))])]"
  unpushed_plan: "[GraphStep(vertex,[v1]), HasStep([~id.and(neq(v4), notContaining(v0))])]"
