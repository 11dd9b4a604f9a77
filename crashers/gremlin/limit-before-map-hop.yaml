format: 1
language: gremlin
same_as: limit-before-map
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: {keys: [n], ids: primary_key, primary_keys: [n]}
  edge_labels:
    k: {from: p, to: p, keys: [n]}
  vertices:
  - {id: v1, label: p, properties: {n: 2}}
  - {id: v2, label: p, properties: {n: 1}}
  edges:
  - {id: e1, label: k, from: v1, to: v2}
query: g.V().map(__.outE()).limit(1)
expect:
  values: ["e[e1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"e[e1]\""
  wrong: with pushdown
  culprit: limit
  cure: EarlyLimitStrategy
  plan: "[HugeGraphStep(vertex,[]), RangeGlobalStep(0,1), TraversalMapStep([HugeVertexStep(OUT,edge)])]"
  unpushed_plan: "[GraphStep(vertex,[]), TraversalMapStep([VertexStep(OUT,edge)]), RangeGlobalStep(0,1)]"
  missing: ["e[e1]"]
