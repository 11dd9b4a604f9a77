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
        k2: {type: keyword}
    docs: []
query: source=t | streamstats reset_after=(isnull(id)) count() as x1 by id, k | fields k2
expect:
  columns: [k2]
  rows: []
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails with and without pushdown: index out of bounds: SQLException: Index 3 out of bounds for length 3"
  wrong: with and without pushdown
  culprit: fields
