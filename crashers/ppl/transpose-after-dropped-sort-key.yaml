format: 1
language: ppl
same_as: sort-then-dedup-crashes
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | bin id as x | sort x, id | fields x | transpose
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails with and without pushdown: index out of bounds: SQLException: index (2) must be less than size (1)"
  wrong: with and without pushdown
  culprit: transpose
