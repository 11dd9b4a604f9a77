format: 1
language: ppl
same_as: streamstats-twice
family:
  traits: [column totals, expand]
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        dbl: {type: integer}
        id: {type: integer}
        items: {properties: {}, type: nested}
        js: {type: keyword}
    docs: []
query: source=t | expand items as x1 | addcoltotals id
expect:
  columns: [dbl, id, x1, js]
  rows:
  - [null, null, null, null]
finding:
  oracle: error
  symptom: Error
  message: "fails with and without pushdown: Error: NullPointerException: There was internal problem at backend"
  wrong: with and without pushdown
  culprit: addcoltotals
