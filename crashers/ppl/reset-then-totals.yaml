format: 1
language: ppl
same_as: streamstats-twice
family:
  traits: [column totals, streamstats]
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        ts: {type: keyword}
    docs: []
query: source=t | streamstats reset_after=(isnull(id)) count() as x1 | addcoltotals id
expect:
  columns: [id, ts, x1]
  rows:
  - [null, null, null]
finding:
  oracle: error
  symptom: Error
  message: "fails with and without pushdown: Error: NullPointerException: There was internal problem at backend"
  wrong: with and without pushdown
  culprit: addcoltotals
