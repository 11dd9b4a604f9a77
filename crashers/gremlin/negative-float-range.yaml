format: 1
language: gremlin
title: A Lucene range query without a lower bound misses floats from zero down
fails_on: [janusgraph-1.1]
graph:
  keys: {f: float}
  vertex_labels:
    r: [f]
  indexes:
  - {label: r, keys: [f], type: range}
  vertices:
  - {id: v1, label: r, properties: {f: 0.0}}
query: g.V().has('f', lt(1e+10f))
expect:
  values: ["v[v1]"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"v[v1]\""
  wrong: with pushdown
  culprit: has
  cure: JanusGraphStepStrategy
  plan: "[JanusGraphStep([],[f.lt(1.0E10)])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([f.lt(1.0E10)])]"
  missing: ["v[v1]"]
