format: 1
language: ppl
same_as: same-percentile-twice
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | stats count(id) as x1, count(id) as x2, count() as x3 | stats count(x3) as x4 by x2
expect:
  columns: [x2, x4]
  rows:
  - [0, 1]
finding:
  oracle: error
  symptom: field not found
  message: "fails with and without pushdown: field not found: IllegalArgumentException: Field [x2] not found."
  wrong: with and without pushdown
  culprit: stats
