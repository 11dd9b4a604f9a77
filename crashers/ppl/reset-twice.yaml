format: 1
language: ppl
same_as: streamstats-twice
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        n2: {type: integer}
    docs: []
query: source=t | streamstats reset_before=(isnull(id)) count() as x3 | streamstats reset_before=(isnull(n2)) count() as x4
expect:
  columns: [id, n2, x3, x4]
  rows: []
finding:
  oracle: error
  symptom: Error
  message: "fails with and without pushdown: Error: NullPointerException: There was internal problem at backend"
  wrong: with and without pushdown
  culprit: streamstats
