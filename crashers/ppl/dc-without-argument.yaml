format: 1
language: ppl
same_as: aggregate-without-argument
fails_on: [opensearch-3.8]
indexes:
  u:
    mappings:
      properties:
        txt: {type: keyword}
    docs: []
query: makeresults | streamstats global = false dc ( )
finding:
  oracle: error
  symptom: Error
  message: "fails with and without pushdown: Error: NullPointerException"
  wrong: with and without pushdown
  culprit: streamstats
