format: 1
language: ppl
title: A field renamed before appendpipe is lost
family:
  traits: [appendpipe, rename]
  any_symptom: true
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
    docs: []
query: source=t | rename n as x | appendpipe [ head ] | fields x
expect:
  columns: [x]
  rows: []
finding:
  oracle: error
  symptom: field not found
  message: "fails with and without pushdown: field not found: IllegalArgumentException: Field [x] not found."
  wrong: with and without pushdown
  culprit: fields
