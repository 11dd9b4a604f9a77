format: 1
language: ppl
title: An aggregate without its argument is not refused, and fails on an index out of bounds
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | stats percentile_approx() as `percentile_approx ( )`
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails with and without pushdown: index out of bounds: IndexOutOfBoundsException: Index 0 out of bounds for length 0"
  wrong: with and without pushdown
  culprit: stats
