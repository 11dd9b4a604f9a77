format: 1
language: gremlin
title: hasId() with the same id twice returns the element twice
family:
  traits: [ids, same]
fails_on: [tinkergraph-3.8, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {}
  vertex_labels:
    q: []
  vertices:
  - {id: v2, label: q}
query: g.V().hasId('v2', 'v2')
expect:
  values: ["v[v2]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: repeated
  message: "wrong with pushdown: too often \"v[v2]\""
  wrong: with pushdown
  culprit: hasId
  cure: TinkerGraphStepStrategy
  plan: "[TinkerGraphStep(vertex,[v2, v2])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([~id.within([v2, v2])])]"
