format: 1
language: ppl
same_as: xyseries-column-name
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: "source=t | transpose | stats count() as x1 by column, `row 1` | xyseries column `row 1` in ('1970-01-01 06:00:00') x1 | fields `x1: 1970-01-01 06:00:00`"
finding:
  oracle: error
  symptom: field not found
  message: "fails with and without pushdown: field not found: IllegalArgumentException: Field [x1: 1970-01-01 06:00:00] not found."
  wrong: with and without pushdown
  culprit: fields
