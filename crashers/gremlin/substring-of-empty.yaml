format: 1
language: gremlin
title: substring() with a negative index divides by zero on an empty string
fails_on: [tinkergraph-3.8, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {t: string}
  vertex_labels:
    p: []
    q: [t]
  edge_labels:
    e: {from: p, to: q, keys: [t]}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: q}
  edges:
  - {id: e1, label: e, from: v1, to: v2, properties: {t: ""}}
query: g.E().values().substring(-2)
finding:
  oracle: error
  symptom: "ArithmeticException: / by zero at SubstringGlobalStep.processStringIndex"
  telling: true
  message: "fails with and without pushdown: ArithmeticException: / by zero"
  wrong: with and without pushdown
  culprit: substring
  plan: "[TinkerGraphStep(edge,[]), PropertiesStep(value), NoOpBarrierStep(2500), SubstringGlobalStep]"
  unpushed_plan: "[GraphStep(edge,[]), PropertiesStep(value), SubstringGlobalStep]"
