format: 1
language: gremlin
same_as: limit-after-mid-e
family:
  traits: ["E()", order, restart]
  any_symptom: true
fails_on: [janusgraph-1.1]
graph:
  keys: {n: int}
  vertex_labels:
    p: []
  edge_labels:
    k: {from: p, to: p, keys: [n]}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: p}
  - {id: v3, label: p}
  edges:
  - {id: e1, label: k, from: v2, to: v2, properties: {n: 1}}
  - {id: e2, label: k, from: v1, to: v3, properties: {n: 2}}
query: g.V().E().order().by('n')
expect:
  values: ["e[e1]", "e[e1]", "e[e1]", "e[e2]", "e[e2]", "e[e2]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: order
  message: "wrong with pushdown: order \"e[e1]\", \"e[e2]\", \"e[e1]\", \"e[e2]\", \"e[e1]\", \"e[e2]\" instead of \"e[e1]\", \"e[e1]\", \"e[e1]\", \"e[e2]\", \"e[e2]\", \"e[e2]\""
  wrong: with pushdown
  culprit: order
  cure: JanusGraphStepStrategy
  plan: "[JanusGraphStep(vertex,[]), JanusGraphStep(edge,[])]"
  unpushed_plan: "[GraphStep(vertex,[]), GraphStep(edge,[]), OrderGlobalStep([[value(n), asc]])]"
  missing: ["e[e1]", "e[e1]", "e[e1]", "e[e2]", "e[e2]", "e[e2]"]
  extra: ["e[e1]", "e[e2]", "e[e1]", "e[e2]", "e[e1]", "e[e2]"]
