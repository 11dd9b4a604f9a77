format: 1
language: gremlin
same_as: or-of-ids-after-id
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    p: []
  vertices:
  - {id: v1, label: p}
query: g.V().or(__.hasId(neq('v0')).hasId('v1')).filter(__.barrier())
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"v[v1]\""
  wrong: with pushdown
  culprit: filter
  cure: InlineFilterStrategy
  plan: "[HugeGraphStep(vertex,[]), TraversalFilterStep([NoOpBarrierStep]), HasStep([~id.and(neq(v0), eq(v1))])]"
  unpushed_plan: "[GraphStep(vertex,[]), OrStep([[HasStep([~id.neq(v0), ~id.eq(v1)])]]), TraversalFilterStep([NoOpBarrierStep])]"
  missing: ["v[v1]"]
