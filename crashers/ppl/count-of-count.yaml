format: 1
language: ppl
title: count() of a count() crashes the planner
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | stats count() as x2 | stats count() as x3
expect:
  columns: [x3]
  rows:
  - [1]
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails with and without pushdown: index out of bounds: SQLException: Index -1 out of bounds for length 0"
  wrong: with and without pushdown
  culprit: stats
