format: 1
language: ppl
title: A join condition cannot be resolved if the subsearch has sort and dedup
family:
  traits: [dedup, join, sort]
fails_on: [opensearch-3.8]
passes_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        k: {type: keyword}
        small: {type: integer}
    docs: []
query: source=t | join on isnull(k) [ source=t | sort id | dedup small | rename k as x3 ]
expect:
  columns: [id, k, small, "t.id", x3, t.small]
  rows: []
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails with and without pushdown: index out of bounds: IndexOutOfBoundsException: position (1) must be less than the number of elements that remained (1)"
  wrong: with and without pushdown
  culprit: join
