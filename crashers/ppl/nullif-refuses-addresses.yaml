format: 1
language: ppl
same_as: ifnull-refuses-addresses
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | eval x1 = nullif(cast('10.0.0.5' as IP), cast('10.0.0.5' as IP))
expect:
  columns: [id, x1]
  rows: []
finding:
  oracle: error
  symptom: wrong types of arguments
  message: "fails with and without pushdown: wrong types of arguments: ExpressionEvaluationException: NULLIF function expects {[COMPARABLE_TYPE,COMPARABLE_TYPE]}, but got [IP,IP]"
  wrong: with and without pushdown
  culprit: eval
