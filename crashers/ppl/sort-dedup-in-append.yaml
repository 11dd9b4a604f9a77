format: 1
language: ppl
title: sort then dedup fails inside append
family:
  traits: [dedup, union]
fails_on: [opensearch-3.8]
passes_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
    docs: []
query: source=t | append [ source=t | sort n | dedup n ]
expect:
  columns: [n]
  rows: []
finding:
  oracle: error
  symptom: Error
  message: "fails with and without pushdown: Error: NoSuchElementException"
  wrong: with and without pushdown
  culprit: append
