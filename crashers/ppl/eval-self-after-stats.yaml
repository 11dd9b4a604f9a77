format: 1
language: ppl
title: A field that is assigned to itself after stats cannot be found
family:
  traits: [overwrite, stats]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | stats count() as x | eval x = x | fields x
expect:
  columns: [x]
  rows:
  - [0]
finding:
  oracle: error
  symptom: field not found
  message: "fails with and without pushdown: field not found: IllegalArgumentException: field [x] not found; input fields are: [x0]"
  wrong: with and without pushdown
  culprit: fields
