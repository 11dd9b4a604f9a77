format: 1
language: gremlin
title: hasId() as a filter does not match a UUID or number id
fails_on: [hugegraph-1.7]
graph:
  keys: {}
  vertex_labels:
    q: {ids: uuid}
  vertices:
  - {id: "6ef372fe-0000-4000-8000-000000000002", label: q}
query: g.V().hasId(UUID('6ef372fe-0000-4000-8000-000000000002'))
expect:
  values: ["v[6ef372fe-0000-4000-8000-000000000002]"]
finding:
  oracle: pushdown
  symptom: wrong answer without pushdown
  difference: missing
  message: "wrong without pushdown: missing \"v[6ef372fe-0000-4000-8000-000000000002]\""
  wrong: without pushdown
  culprit: hasId
  plan: "[HugeGraphStep(vertex,[6ef372fe-0000-4000-8000-000000000002])]"
  unpushed_plan: "[GraphStep(vertex,[]), HasStep([~id.eq(6ef372fe-0000-4000-8000-000000000002)])]"
  missing: ["v[6ef372fe-0000-4000-8000-000000000002]"]
