format: 1
language: ppl
same_as: scalar-max-untyped
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | stats median(max(id)) as x1
expect:
  columns: [x1]
  rows:
  - [null]
finding:
  oracle: error
  symptom: wrong types of arguments
  message: "fails with and without pushdown: wrong types of arguments: ExpressionEvaluationException: Aggregation function MEDIAN expects field type {[INTEGER]|[DOUBLE]}, but got [UNDEFINED]"
  wrong: with and without pushdown
  culprit: stats
