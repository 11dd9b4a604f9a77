format: 1
language: gremlin
same_as: count-is-truncated
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
    r: [n]
  vertices:
  - {id: v1, label: p, properties: {n: 2}}
  - {id: v2, label: r, properties: {n: 2}}
query: g.V().has('n').union(__.count().is(gt(2L)))
expect:
  values: []
finding:
  oracle: repeat
  symptom: wrong answer in a transaction with uncommitted vertices
  difference: changed
  message: "wrong in a transaction with uncommitted vertices: 3 instead of 4"
  wrong: in a transaction with uncommitted vertices
  culprit: union
  plan: "[HugeGraphStep(vertex,[]), TraversalFilterStep([PropertiesStep([n],property)]), UnionStep([[RangeGlobalStep(0,3), CountGlobalStep, IsStep(gt(2)), EndStep]])]"
  unpushed_plan: "[GraphStep(vertex,[]), TraversalFilterStep([PropertiesStep([n],value)]), UnionStep([[CountGlobalStep, IsStep(gt(2)), EndStep]])]"
  missing: [4]
  extra: [3]
