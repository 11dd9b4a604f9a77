format: 1
language: gremlin
same_as: or-inlines-chain
fails_on: [tinkergraph-3.8, hugegraph-1.7, janusgraph-1.1, tinkergraph-3.7]
graph:
  keys: {n: int, m: int}
  vertex_labels:
    p: [n, m]
    q: [m]
  edge_labels:
    e: {from: q, to: p, keys: [n]}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: q}
  edges:
  - {id: e1, label: e, from: v2, to: v1, properties: {n: 2}}
query: g.E().or(__.has('n', eq(3).or(eq(1))), __.has('n', 2).has('m'))
expect:
  values: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra \"e[e1]\""
  wrong: with pushdown
  culprit: or
  cure: InlineFilterStrategy
  plan: "[TinkerGraphStep(edge,[]), OrStep([[HasStep([n.or(eq(3), eq(1), eq(2))])], [HasStep([n.eq(2)]), TraversalFilterStep([PropertiesStep([m],property)])]])]"
  unpushed_plan: "[GraphStep(edge,[]), OrStep([[HasStep([n.or(eq(3), eq(1))])], [HasStep([n.eq(2)]), TraversalFilterStep([PropertiesStep([m],value)])]])]"
  extra: ["e[e1]"]
