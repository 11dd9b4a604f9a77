format: 1
language: gremlin
title: A text predicate in or(), beside has(key), throws a NullPointerException
fails_on: [janusgraph-1.1]
graph:
  keys: {t: string}
  vertex_labels:
    p: []
  vertices:
  - {id: v1, label: p}
query: g.V().has('t', eq('a').or(startingWith('a'))).has('t')
expect:
  values: []
finding:
  oracle: error
  symptom: "NullPointerException: Cannot invoke _ is null at TinkerPopTextWrappingPredicate.test"
  telling: true
  message: "fails with pushdown: NullPointerException: Cannot invoke \"Object.toString()\" because \"value\" is null"
  wrong: with pushdown
  culprit: has
  cure: JanusGraphStepStrategy
  plan: "[JanusGraphStep([],[t.or(=(a), org.janusgraph.core.attribute.TinkerPopTextWrappingPredicate@5766927d(a)), t.neq])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([t.or(eq(a), startingWith(a))]), TraversalFilterStep([PropertiesStep([t],value)])]"
