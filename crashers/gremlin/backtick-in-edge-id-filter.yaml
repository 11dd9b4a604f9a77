format: 1
language: gremlin
same_as: backtick-in-edge-id
family:
  traits: [backtick]
  any_symptom: true
fails_on: [hugegraph-1.7]
graph:
  keys: {s: string}
  vertex_labels:
    p: [s]
    q: [s]
  edge_labels:
    k: {from: q, to: p, keys: [s], sort_keys: [s]}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: q}
  edges:
  - {id: e1, label: k, from: v2, to: v1, properties: {s: "a`"}}
query: g.E().hasId('e1')
expect:
  values: ["e[e1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"e[e1]\""
  wrong: with pushdown
  culprit: hasId
  cure: HugeGraphStepStrategy
  plan: "[HugeGraphStep(edge,[Sv2>48>48>a`>Sv1])]"
  unpushed_plan: "[GraphStep(edge,[]), HasStep([~id.eq(Sv2>48>48>a`>Sv1)])]"
  missing: ["e[e1]"]
