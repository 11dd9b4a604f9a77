format: 1
language: gremlin
same_as: empty-within-in-and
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
  - {id: e1, label: k, from: v2, to: v1}
query: g.E().hasLabel(within().and(eq('k')).or(eq('k')))
expect:
  values: ["e[e1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"e[e1]\""
  wrong: with pushdown
  culprit: hasLabel
  cure: JanusGraphStepStrategy
  plan: "[JanusGraphStep([],[~label.or(and(IN([]), =(k)), =(k))])]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([~label.or(and(within([]), eq(k)), eq(k))])]"
  missing: ["e[e1]"]
