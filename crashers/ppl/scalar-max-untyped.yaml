format: 1
language: ppl
title: The result of the scalar max has no type, so it cannot be summed
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
    docs: []
query: source=t | stats sum(max(n)) as a
expect:
  columns: [a]
  rows:
  - [null]
finding:
  oracle: error
  symptom: wrong types of arguments
  message: "fails with and without pushdown: wrong types of arguments: ExpressionEvaluationException: Aggregation function SUM expects field type {[INTEGER]|[DOUBLE]}, but got [UNDEFINED]"
  wrong: with and without pushdown
  culprit: stats
