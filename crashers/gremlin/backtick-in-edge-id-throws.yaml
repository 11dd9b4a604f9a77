format: 1
language: gremlin
same_as: backtick-in-edge-id
family:
  traits: [backtick]
  any_symptom: true
fails_on: [hugegraph-1.7]
graph:
  keys: {t: string}
  vertex_labels:
    p: [t]
    q: []
  edge_labels:
    e: {from: p, to: p, keys: [t], sort_keys: [t]}
    k: {from: p, to: q, keys: [t]}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: p}
  edges:
  - {id: e1, label: e, from: v2, to: v1, properties: {t: "a`"}}
query: g.V().outE().hasLabel('k').hasId('e1')
expect:
  values: []
finding:
  oracle: error
  symptom: "NotFoundException: Edge id must be formatted as _ parts, but got _ at EdgeId.parse"
  telling: true
  message: "fails with pushdown: NotFoundException: Edge id must be formatted as 5~6 parts, but got 4 parts: 'Sv2>33>33>a`>Sv1'"
  wrong: with pushdown
  culprit: hasId
  cure: HugeVertexStepStrategy
  plan: "[HugeGraphStep(vertex,[]), HugeVertexStep(OUT,[k],Edge,[~id.eq(Sv2>33>33>a`>Sv1)])]"
  unpushed_plan: "[GraphStep(vertex,[]), VertexStep(OUT,edge), HasStep([~label.eq(k), ~id.eq(Sv2>33>33>a`>Sv1)])]"
