format: 1
language: ppl
title: transpose fails to compile on an array
fails_on: [opensearch-3.8]
indexes:
  u:
    mappings:
      properties:
        js: {type: keyword}
    docs: []
query: graphlookup u start = - 9.8f edge=y-->y-8 as `js` | transpose
finding:
  oracle: error
  symptom: "Error: Cannot cast \"List\" to \"String\""
  telling: true
  message: "fails with and without pushdown: Error: SQLException: Line 148, Column 53: Cannot cast \"java.util.List\" to \"java.lang.String\""
  wrong: with and without pushdown
  culprit: transpose
