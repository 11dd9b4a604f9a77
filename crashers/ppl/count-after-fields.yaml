format: 1
language: ppl
title: Counting a field fails after fields
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        txt: {type: keyword}
    docs: []
query: source=t | fields id | stats count(id) as x1
expect:
  columns: [x1]
  rows:
  - [0]
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails with and without pushdown: index out of bounds: SQLException: index (-1) must not be negative"
  wrong: with and without pushdown
  culprit: stats
