format: 1
language: gremlin
same_as: count-in-or-branch
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    p: []
    q: []
  vertices:
  - {id: v1, label: q}
query: g.V().or(__.hasLabel('p').barrier().count().is(lt(1)))
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"v[v1]\""
  wrong: with pushdown
  culprit: or
  cure: CountStrategy
  plan: "[HugeGraphStep(vertex,[]), OrStep([[HasStep([~label.eq(p)]), NotStep([NoOpBarrierStep])]])]"
  unpushed_plan: "[GraphStep(vertex,[]), OrStep([[HasStep([~label.eq(p)]), NoOpBarrierStep, CountGlobalStep, IsStep(lt(1))]])]"
  missing: ["v[v1]"]
