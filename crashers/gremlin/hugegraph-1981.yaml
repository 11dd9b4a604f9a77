format: 1
language: gremlin
title: count() after sample() counts the whole graph
link: https://github.com/apache/hugegraph/issues/1981
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    p: []
  vertices:
  - {id: v1, label: p}
  - {id: v2, label: p}
query: g.V().sample(1).count()
expect:
  values: [1]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: 2 instead of 1"
  wrong: with pushdown
  culprit: count
  cure: HugeCountStepStrategy
  plan: "[HugeCountStep]"
  unpushed_plan: "[GraphStep(vertex,[]), SampleGlobalStep(1,(1.0)), CountGlobalStep]"
  missing: [1]
  extra: [2]
