format: 1
language: gremlin
title: group() folds a null for an element that lacks the key
fails_on: [hugegraph-1.7]
graph:
  keys: {n: int}
  vertex_labels:
    p: [n]
  vertices:
  - {id: v1, label: p}
query: g.V().group().by().by(__.values('n').fold())
expect:
  values: [{"v[v1]": []}]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: {\"v[v1]\": [null]} instead of {\"v[v1]\": []}"
  wrong: with pushdown
  culprit: group
  cure: ByModulatorOptimizationStrategy
  plan: "[HugeGraphStep(vertex,[]), GroupStep(identity,[TraversalMapStep(value(n)), FoldStep])]"
  unpushed_plan: "[GraphStep(vertex,[]), GroupStep(identity,[PropertiesStep([n],value), FoldStep])]"
  missing: [{"v[v1]": []}]
  extra: [{"v[v1]": [null]}]
