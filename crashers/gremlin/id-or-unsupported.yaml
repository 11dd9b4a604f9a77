format: 1
language: gremlin
title: hasId() with or() throws when it is pushed down
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    q: []
  edge_labels:
    k: {from: q, to: q}
    w: {from: q, to: q}
  vertices:
  - {id: v1, label: q}
  - {id: v2, label: q}
  edges:
  - {id: e1, label: k, from: v1, to: v2}
  - {id: e2, label: w, from: v2, to: v2}
query: g.E().hasId(eq('e2').or(eq('e1')))
expect:
  values: ["e[e1]", "e[e2]"]
finding:
  oracle: error
  symptom: "HugeException: Not supported querying by id and conditions: _ at GraphTransaction.optimizeQuery"
  telling: true
  message: "fails with pushdown: HugeException: Not supported querying by id and conditions: `Query * from EDGE where id in [Sv1>56>56>>Sv2]`"
  wrong: with pushdown
  culprit: hasId
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(Edge,[~id.or(eq(Sv2>57>57>>Sv2), eq(Sv1>56>56>>Sv2))])]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([~id.or(eq(Sv2>57>57>>Sv2), eq(Sv1>56>56>>Sv2))])]"
