format: 1
language: ppl
title: graphLookup as the first command fails on a start that is a field
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        k: {type: keyword}
    docs: []
query: graphlookup t start = `k` edge=c<-> y as `id`
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails with and without pushdown: index out of bounds: ArrayIndexOutOfBoundsException: Index 0 out of bounds for length 0"
  wrong: with and without pushdown
  culprit: graphlookup
