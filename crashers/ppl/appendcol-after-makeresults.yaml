format: 1
language: ppl
title: appendcol with a field that makeresults lacks is not refused, and fails on an index out of bounds
fails_on: [opensearch-3.8]
indexes:
  u:
    mappings:
      properties:
        tk: {type: keyword}
    docs: []
query: "| makeresults | appendcol override = true [ patterns `tk` ]"
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails with and without pushdown: index out of bounds: ArrayIndexOutOfBoundsException: Index 0 out of bounds for length 0"
  wrong: with and without pushdown
  culprit: appendcol
