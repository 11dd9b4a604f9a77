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
query: source=t | sort id | streamstats reset_before=(false) count() as x2
expect:
  columns: [id, x2]
  rows: []
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails with and without pushdown: index out of bounds: SQLException: Index 0 out of bounds for length 0"
  wrong: with and without pushdown
  culprit: streamstats
