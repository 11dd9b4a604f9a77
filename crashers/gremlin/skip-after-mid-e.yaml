format: 1
language: gremlin
same_as: limit-after-mid-e
fails_on: [janusgraph-1.1]
graph:
  keys: {}
  vertex_labels:
    p: []
  edge_labels:
    k: {from: p, to: p}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: p}
  edges:
  - {id: e1, label: k, from: v1, to: v2}
query: g.V().E().skip(1)
expect:
  values: ["e[e1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"e[e1]\""
  wrong: with pushdown
  culprit: skip
  cure: JanusGraphStepStrategy
  plan: "[JanusGraphStep(vertex,[]), JanusGraphStep(edge,[])]"
  unpushed_plan: "[GraphStep(vertex,[]), GraphStep(edge,[]), RangeGlobalStep(1,-1)]"
  missing: ["e[e1]"]
