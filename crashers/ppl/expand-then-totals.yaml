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
        "n": {type: integer}
    docs: []
query: source=t | eval x1 = array(n) | expand x1 as x2 | addtotals id col=true
expect:
  columns: [id, n, x2, Total]
  rows:
  - [null, null, null, null]
finding:
  oracle: error
  symptom: Error
  message: "fails with and without pushdown: Error: NullPointerException: There was internal problem at backend"
  wrong: with and without pushdown
  culprit: addtotals
