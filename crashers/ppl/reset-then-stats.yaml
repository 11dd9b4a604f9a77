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
        js: {type: keyword}
    docs: []
query: source=t | streamstats reset_after=(isnull(js)) count() as x1 by js | stats count() as x4 by id
expect:
  columns: [id, x4]
  rows: []
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails with and without pushdown: index out of bounds: SQLException: Index 2 out of bounds for length 2"
  wrong: with and without pushdown
  culprit: stats
