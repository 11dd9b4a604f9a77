format: 1
language: gremlin
same_as: empty-range-drops-count
family:
  traits: [merge-to-nothing]
  any_symptom: true
fails_on: [janusgraph-1.1]
graph:
  keys: {}
  vertex_labels:
    p: []
  vertices:
  - {id: v1, label: p}
query: g.V().choose(__.hasLabel('p').limit(1).limit(0), __.outE())
expect:
  values: ["v[v1]"]
finding:
  oracle: error
  symptom: "IllegalArgumentException: The provided traverser does not map to a value: _ at TraversalUtil.apply"
  telling: true
  message: "fails with pushdown: IllegalArgumentException: The provided traverser does not map to a value: v[v1][CacheVertex]->[JanusGraphHasStep([~label.eq(p)]), NoneStep][DefaultGraphTraversal] parent[[JanusGraphStep([]), JanusGraphMultiQueryStep, JanusGraphNoOpBarrierVertexOnlyStep(2500), ChooseStep([JanusGraphHasStep([~label.eq(p)]), NoneStep],[[(eq(tru..."
  wrong: with pushdown
  culprit: choose
  cure: EarlyLimitStrategy
  plan: "[JanusGraphStep(vertex,[]), JanusGraphMultiQueryStep, JanusGraphNoOpBarrierVertexOnlyStep(2500), ChooseStep([JanusGraphHasStep([~label.eq(p)]), NoneStep],[[(eq(true)), [JanusGraphVertexStep(OUT,edge), EndStep]], [(eq(false)), [IdentityStep, EndStep]]])]"
  unpushed_plan: "[GraphStep(vertex,[]), ChooseStep([HasStep([~label.eq(p)]), RangeGlobalStep(0,1), RangeGlobalStep(0,0), HasNextStep],[[(eq(true)), [VertexStep(OUT,edge), EndStep]], [(eq(false)), [IdentityStep, EndStep]]])]"
