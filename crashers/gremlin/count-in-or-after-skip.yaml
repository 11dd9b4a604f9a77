format: 1
language: gremlin
same_as: count-in-or-branch
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
  vertices:
  - {id: v1, label: p}
query: g.V().or(__.skip(1).values().count().is(0))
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
  plan: "[HugeGraphStep(vertex,[]), OrStep([[RangeGlobalStep(1,-1), NotStep([PropertiesStep(property)])]])]"
  unpushed_plan: "[GraphStep(vertex,[]), OrStep([[RangeGlobalStep(1,-1), PropertiesStep(value), CountGlobalStep, IsStep(eq(0))]])]"
  missing: ["v[v1]"]
