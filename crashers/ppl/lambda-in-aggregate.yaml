format: 1
language: ppl
same_as: lambda-outside-function
fails_on: [opensearch-3.8]
indexes:
  u:
    mappings:
      properties:
        k2: {type: keyword}
        "n": {type: integer}
    docs: []
query: makeresults | chart limit = top027 values ( `k2` -> `n` ) |
finding:
  oracle: error
  symptom: "Error: Cannot create lambda function"
  telling: true
  message: "fails with and without pushdown: Error: RuntimeException: Cannot create lambda function"
  wrong: with and without pushdown
  culprit: chart
