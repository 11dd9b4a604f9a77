format: 1
language: gremlin
title: A null traverser with a step label throws a NullPointerException
family:
  traits: [as, project]
  any_symptom: true
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
  vertices:
  - {id: v1, label: p}
query: g.V().project('x').by('n').select('x').as('a')
expect:
  values: [null]
finding:
  oracle: error
  symptom: "NullPointerException: Cannot invoke _ is null at B_LP_O_S_SE_SL_Traverser.addLabels"
  telling: true
  message: "fails with and without pushdown: NullPointerException: Cannot invoke \"Object.equals(Object)\" because \"this.t\" is null"
  wrong: with and without pushdown
  culprit: as
  plan: "[HugeGraphStep(vertex,[]), ProjectStep([x],[value(n)]), SelectOneStep(last,x)@[a]]"
  unpushed_plan: "[GraphStep(vertex,[]), ProjectStep([x],[value(n)]), SelectOneStep(last,x)@[a]]"
