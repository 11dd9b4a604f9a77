format: 1
language: ppl
same_as: rename-lost-after-dedup
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | stats count() as x1 | addtotals x1 fieldname='x2' | stats count() as count by x2
expect:
  columns: [x2, count]
  rows:
  - [0, 1]
finding:
  oracle: error
  symptom: field not found
  message: "fails with and without pushdown: field not found: IllegalArgumentException: Field [x2] not found."
  wrong: with and without pushdown
  culprit: stats
