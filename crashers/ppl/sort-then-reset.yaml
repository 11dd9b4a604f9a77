format: 1
language: ppl
same_as: sort-then-dedup-crashes
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        n2: {type: integer}
    docs: []
query: source=t | sort n2, id | streamstats reset_after=(isnull(id)) count() as x3
expect:
  columns: [id, n2, x3]
  rows: []
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails with and without pushdown: index out of bounds: SQLException: index (1) must be less than size (1)"
  wrong: with and without pushdown
  culprit: streamstats
