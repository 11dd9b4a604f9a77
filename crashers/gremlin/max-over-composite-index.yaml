format: 1
language: gremlin
title: max() after a lookup in a composite index throws a ClassCastException
fails_on: [janusgraph-1.1]
graph:
  keys: {n: int, m: int}
  vertex_labels:
    q: [n]
  indexes:
  - {label: q, keys: [n], type: secondary}
query: g.V().has('n', 1).values('m').max()
expect:
  values: []
finding:
  oracle: error
  symptom: "ClassCastException: _ cannot be cast to _ at AbstractJanusGraphMixedIndexAggStrategy.buildMixedIndexAggStep"
  telling: true
  message: "fails with pushdown: ClassCastException: class org.janusgraph.graphdb.types.indextype.CompositeIndexTypeWrapper cannot be cast to class org.janusgraph.graphdb.types.MixedIndexType (org.janusgraph.graphdb.types.indextype.CompositeIndexTypeWrapper and org.janusgraph.graphdb.types.MixedIndexType are in unnamed module of loader 'app')"
  wrong: with pushdown
  culprit: max
  cure: JanusGraphMixedIndexAggStrategy
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([n.eq(1)]), PropertiesStep([m],value), MaxGlobalStep]"
