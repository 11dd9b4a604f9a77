format: 1
language: gremlin
same_as: limits-across-unfold
fails_on: [hugegraph-1.7, janusgraph-1.1, tinkergraph-3.8, tinkergraph-3.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
    q: [n]
  edge_labels:
    e: {from: p, to: q, keys: [n], sort_keys: [n]}
  vertices:
  - {id: v1, label: q}
  - {id: v2, label: p}
  edges:
  - {id: e1, label: e, from: v2, to: v1, properties: {n: 2}}
  - {id: e2, label: e, from: v2, to: v1, properties: {n: 1}}
query: g.V().limit(1).limit(1).inE().limit(1)
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: repeated
  message: "wrong with pushdown: too often \"e[e1]\""
  wrong: with pushdown
  culprit: limit
  cure: EarlyLimitStrategy
  plan: "[HugeGraphStep(vertex,[]), RangeGlobalStep(0,1), HugeVertexStep(IN,edge)]"
  unpushed_plan: "[GraphStep(vertex,[]), RangeGlobalStep(0,1), RangeGlobalStep(0,1), VertexStep(IN,edge), RangeGlobalStep(0,1)]"
  extra: ["e[e1]"]
