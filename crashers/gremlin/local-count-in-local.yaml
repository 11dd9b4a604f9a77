format: 1
language: gremlin
same_as: local-count-of-nothing
family:
  traits: [count, local]
  any_symptom: true
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int, m: int}
  vertex_labels:
    q: [n, m]
  vertices:
  - {id: v1, label: q, properties: {m: 1}}
  - {id: v2, label: q, properties: {n: 1}}
query: g.V().local(__.has('m').local(__.count())).V().has('n')
expect:
  values: ["v[v2]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: repeated
  message: "wrong with pushdown: too often \"v[v2]\""
  wrong: with pushdown
  culprit: has
  cure: LazyBarrierStrategy
  plan: "[HugeGraphStep(vertex,[]), LocalStep([TraversalFilterStep([PropertiesStep([m],property)]), LocalStep([CountGlobalStep])]), HugeGraphStep(vertex,[]), NoOpBarrierStep(2500), TraversalFilterStep([PropertiesStep([n],property)])]"
  unpushed_plan: "[GraphStep(vertex,[]), LocalStep([TraversalFilterStep([PropertiesStep([m],value)]), LocalStep([CountGlobalStep])]), GraphStep(vertex,[]), TraversalFilterStep([PropertiesStep([n],value)])]"
  extra: ["v[v2]"]
