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
        k: {type: keyword}
        "n": {type: integer}
    docs: []
query: source=t | streamstats window=1 count() as x2 by n | addcoltotals id
expect:
  columns: [id, k, n, x2]
  rows:
  - [null, null, null, null]
finding:
  oracle: error
  symptom: Error
  message: "fails with and without pushdown: Error: NullPointerException: There was internal problem at backend"
  wrong: with and without pushdown
  culprit: addcoltotals
