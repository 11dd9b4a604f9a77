format: 1
language: ppl
same_as: sort-dedup-in-append
fails_on: [opensearch-3.8]
passes_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | chart count() as x2 | appendpipe [ dedup x2 ]
expect:
  columns: [x2]
  rows:
  - [0]
  - [0]
finding:
  oracle: error
  symptom: Error
  message: "fails with and without pushdown: Error: NoSuchElementException"
  wrong: with and without pushdown
  culprit: appendpipe
