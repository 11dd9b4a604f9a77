format: 1
language: ppl
title: A coalesce inside another makes the outer one refuse a missing field
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
    docs: []
query: source=t | eval x2 = coalesce(coalesce(k), absent)
expect:
  columns: [k, x2]
  rows: []
finding:
  oracle: error
  symptom: field not found
  message: "fails with and without pushdown: field not found: IllegalArgumentException: Field [absent] not found."
  wrong: with and without pushdown
  culprit: eval
