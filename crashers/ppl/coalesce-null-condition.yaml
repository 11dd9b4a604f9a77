format: 1
language: ppl
same_as: coalesce-null-is-string
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: describe t | fields COLUMN_NAME, TYPE_NAME | eval TYPE_NAME = case(coalesce(false, absent), TYPE_NAME)
finding:
  oracle: error
  symptom: "Error: Condition expected a boolean type, but got VARCHAR"
  telling: true
  message: "fails with and without pushdown: Error: ExpressionEvaluationException: Condition expected a boolean type, but got VARCHAR"
  wrong: with and without pushdown
  culprit: eval
