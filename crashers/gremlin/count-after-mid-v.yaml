format: 1
language: gremlin
title: count() after a second V() gives nothing when no traverser reaches it
fails_on: [hugegraph-1.7]
graph:
  keys: {}
query: g.V().V().count()
expect:
  values: [0]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing 0"
  wrong: with pushdown
  culprit: count
  cure: HugeCountStepStrategy
  plan: "[HugeCountStep, HugeGraphStep(vertex,[])]"
  unpushed_plan: "[GraphStep(vertex,[]), GraphStep(vertex,[]), CountGlobalStep]"
  missing: [0]
