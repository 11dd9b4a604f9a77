format: 1
language: ppl
title: transpose fails to compile on an object
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        o: {properties: {}}
    docs: []
query: source=t | transpose 3
finding:
  oracle: error
  symptom: "Error: Cannot cast \"Map\" to \"String\""
  telling: true
  message: "fails with and without pushdown: Error: SQLException: Line 124, Column 53: Cannot cast \"java.util.Map\" to \"java.lang.String\""
  wrong: with and without pushdown
  culprit: transpose
