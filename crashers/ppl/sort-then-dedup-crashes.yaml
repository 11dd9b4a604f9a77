format: 1
language: ppl
title: The planner crashes when it drops a column that an earlier sort used
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
        "n": {type: integer}
    docs: []
query: source=t | sort k | dedup n | fields n
expect:
  columns: [n]
  rows: []
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails with and without pushdown: index out of bounds: IndexOutOfBoundsException: index (1) must be less than size (1)"
  wrong: with and without pushdown
  culprit: fields
