format: 1
language: gremlin
title: A negated text predicate beside another test of its key throws
fails_on: [janusgraph-1.1]
graph:
  keys: {s: string}
query: g.V().has('s', notStartingWith('ab')).has('s')
expect:
  values: []
finding:
  oracle: error
  symptom: "IllegalArgumentException: JanusGraph does not support the given predicate: _ at JanusGraphPredicateUtils.convert"
  telling: true
  message: "fails with pushdown: IllegalArgumentException: JanusGraph does not support the given predicate: notStartingWith"
  wrong: with pushdown
  culprit: has
  cure: JanusGraphStepStrategy
  plan: "[JanusGraphStep([],[s.notStartingWith(ab), s.neq])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([s.notStartingWith(ab)]), TraversalFilterStep([PropertiesStep([s],value)])]"
