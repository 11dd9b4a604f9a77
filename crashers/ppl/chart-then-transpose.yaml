format: 1
language: ppl
same_as: sort-then-dedup-crashes
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        js: {type: keyword}
    docs: []
query: source=t | chart count() as x1 over id by js | fields js | transpose
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails with and without pushdown: index out of bounds: IndexOutOfBoundsException: index (2) must be less than size (1)"
  wrong: with and without pushdown
  culprit: transpose
