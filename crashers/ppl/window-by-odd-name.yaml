format: 1
language: ppl
same_as: window-by-at-name
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | stats count() by id | eventstats count() as x2 by id, `count()`
expect:
  columns: [id, count(), x2]
  rows: []
finding:
  oracle: error
  symptom: "Error: Expression \"key.count()\" is not an lvalue"
  telling: true
  message: "fails with and without pushdown: Error: SQLException: Line 62, Column 11: Expression \"key.count()\" is not an lvalue"
  wrong: with and without pushdown
  culprit: eventstats
