format: 1
language: gremlin
title: A second hasLabel() after outE() adds its labels instead of narrowing them
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    p: []
  edge_labels:
    e: {from: p, to: p}
    w: {from: p, to: p}
  vertices:
  - {id: v1, label: p}
  edges:
  - {id: e1, label: e, from: v1, to: v1}
query: g.V().outE().hasLabel('w').hasLabel('w', 'e')
expect:
  values: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra \"e[e1]\""
  wrong: with pushdown
  culprit: hasLabel
  cure: InlineFilterStrategy
  plan: "[HugeGraphStep(vertex,[]), HugeVertexStep(OUT,[w, w, e],edge)]"
  unpushed_plan: "[GraphStep(vertex,[]), VertexStep(OUT,edge), HasStep([~label.eq(w), ~label.within([w, e])])]"
  extra: ["e[e1]"]
