format: 1
language: ppl
title: between with its bounds the wrong way round fails
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
    docs: []
query: source=t | eval x = n between 5 and 1
expect:
  columns: [n, x]
  rows: []
finding:
  oracle: error
  symptom: "Error: Invalid range"
  telling: true
  message: "fails with and without pushdown: Error: IllegalArgumentException: Invalid range: [5..1]"
  wrong: with and without pushdown
  culprit: eval
