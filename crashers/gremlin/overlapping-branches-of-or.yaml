format: 1
language: gremlin
same_as: overlapping-or
note: It shows only on some runs, in whichever order of the strategies.
family:
  traits: ["or()", twice]
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    p: []
    q: []
  vertices:
  - {id: v1, label: p}
query: g.V().or(__.hasLabel(lt('q')).hasLabel('p'), __.hasLabel('p'))
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: repeated
  message: "wrong with pushdown: too often \"v[v1]\""
  wrong: with pushdown
  culprit: or
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Vertex,[~label.or(and(lt(q), eq(p)), eq(p))])]"
  unpushed_plan: "[GraphStep(vertex,[]), OrStep([[HasStep([~label.lt(q), ~label.eq(p)])], [HasStep([~label.eq(p)])]])]"
  extra: ["v[v1]"]
  flaky: true
