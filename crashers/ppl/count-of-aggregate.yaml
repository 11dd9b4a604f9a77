format: 1
language: ppl
title: Counting an aggregate whose group key was dropped fails
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        g: {type: keyword}
        "n": {type: integer}
    docs: []
query: source=t | stats max(n) as s by g | fields s | stats count(s) as c
expect:
  columns: [c]
  rows:
  - [0]
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails with and without pushdown: index out of bounds: SQLException: index (-1) must not be negative"
  wrong: with and without pushdown
  culprit: stats
