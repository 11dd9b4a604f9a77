format: 1
language: ppl
title: A renamed field cannot be found after append
family:
  traits: [append command, rename]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
        "n": {type: integer}
    docs: []
query: source=t | rename k as x | append [ source=t | fields n ] | eval a = x
expect:
  columns: [x, n, a]
  rows: []
finding:
  oracle: error
  symptom: field not found
  message: "fails with and without pushdown: field not found: IllegalArgumentException: Field [x] not found."
  wrong: with and without pushdown
  culprit: eval
