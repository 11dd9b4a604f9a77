format: 1
language: gremlin
same_as: paging-two-edge-labels
family:
  traits: [hop, or]
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
  edge_labels:
    e: {from: p, to: p, keys: [n], sort_keys: [n]}
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: p}
  - {id: v3, label: p}
  edges:
  - {id: e1, label: e, from: v1, to: v1, properties: {n: 2}}
  - {id: e2, label: e, from: v1, to: v2, properties: {n: 1}}
  - {id: e3, label: e, from: v1, to: v3, properties: {n: 2}}
query: g.V('v1').outE('e').has('n', within(1, 2))
page_size: 2
expect:
  values: ["e[e1]", "e[e2]", "e[e3]"]
finding:
  oracle: paging
  symptom: wrong pages by cursor
  difference: missing
  message: "paged by cursor at 2: missing \"e[e3]\""
  wrong: paged by cursor
  culprit: has
  plan: "[HugeGraphStep(vertex,[v1]), HugeVertexStep(OUT,[e],Edge,[n.within([1, 2])])]"
  unpushed_plan: "[GraphStep(vertex,[v1]), VertexStep(OUT,[e],edge), HasStep([n.within([1, 2])])]"
  missing: ["e[e3]"]
