format: 1
language: gremlin
title: An edge whose sort key ends in a backtick is not found by its id
family:
  traits: [backtick]
  any_symptom: true
fails_on: [hugegraph-1.7]
graph:
  keys: {s: string}
  vertex_labels:
    p: [s]
  edge_labels:
    k: {from: p, to: p, keys: [s], sort_keys: [s]}
  vertices:
  - {id: v1, label: p}
  edges:
  - {id: e1, label: k, from: v1, to: v1, properties: {s: "a`"}}
query: g.E('e1')
expect:
  values: ["e[e1]"]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: missing
  message: "wrong with and without pushdown: missing \"e[e1]\""
  wrong: with and without pushdown
  culprit: E
  plan: "[HugeGraphStep(edge,[Sv1>41>41>a`>Sv1])]"
  unpushed_plan: "[GraphStep(edge,[Sv1>41>41>a`>Sv1])]"
  missing: ["e[e1]"]
