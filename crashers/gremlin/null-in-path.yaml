format: 1
language: gremlin
same_as: null-with-label
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
    q: [n]
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: q}
  - {id: v3, label: q}
query: g.V().simplePath().project('x').by('n').select('x').sample(2)
expect:
  values: [null, null]
finding:
  oracle: error
  symptom: "NullPointerException: Cannot invoke _ is null at ImmutablePath.equals"
  telling: true
  message: "fails with and without pushdown: NullPointerException: Cannot invoke \"Object.equals(Object)\" because \"currentPath.currentObject\" is null"
  wrong: with and without pushdown
  culprit: sample
  plan: "[HugeGraphStep(vertex,[]), PathFilterStep(simple), ProjectStep([x],[value(n)]), SelectOneStep(last,x), SampleGlobalStep(2,(1.0))]"
  unpushed_plan: "[GraphStep(vertex,[]), PathFilterStep(simple), ProjectStep([x],[value(n)]), SelectOneStep(last,x), SampleGlobalStep(2,(1.0))]"
