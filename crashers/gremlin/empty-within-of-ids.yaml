format: 1
language: gremlin
same_as: empty-within-in-and
family:
  traits: [connective, nothing]
fails_on: [janusgraph-1.1]
graph:
  keys: {}
  vertex_labels:
    q: []
  vertices:
  - {id: v1, label: q}
query: g.V().hasId(eq('v0').and(within()).or(eq('v1')))
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"v[v1]\""
  wrong: with pushdown
  culprit: hasId
  cure: JanusGraphStepStrategy
  plan: "[JanusGraphStep([],[~id.or(and(=(v0), IN([])), =(v1))])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([~id.or(and(eq(v0), within([])), eq(v1))])]"
  missing: ["v[v1]"]
