format: 1
language: ppl
same_as: sort-then-dedup-crashes
fails_on: [opensearch-3.8]
passes_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        k: {type: keyword}
        "n": {type: integer}
    docs: []
query: source=t | streamstats reset_after=(isnull(k)) count() as x3 by id | fields n | dedup n
expect:
  columns: [n]
  rows: []
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails with and without pushdown: index out of bounds: SQLException: Index 2 out of bounds for length 2"
  wrong: with and without pushdown
  culprit: dedup
