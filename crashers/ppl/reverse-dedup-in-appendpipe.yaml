format: 1
language: ppl
same_as: sort-dedup-in-append
fails_on: [opensearch-3.8]
passes_on: [opensearch-3.5]
indexes:
  u:
    mappings:
      properties:
        "@timestamp": {type: keyword}
        k: {type: keyword}
    docs: []
query: source=u | reverse | appendpipe [ dedup k ]
expect:
  columns: ["@timestamp", k]
  rows: []
finding:
  oracle: error
  symptom: Error
  message: "fails with and without pushdown: Error: NoSuchElementException"
  wrong: with and without pushdown
  culprit: appendpipe
