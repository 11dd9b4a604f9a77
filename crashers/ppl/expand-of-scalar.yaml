format: 1
language: ppl
title: expand of a number is not refused, and fails in the planner
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  u:
    mappings:
      properties:
        big: {type: integer}
    docs: []
query: source=u | expand big
finding:
  oracle: error
  symptom: "Error: UNNEST argument must be a collection"
  telling: true
  message: "fails with and without pushdown: Error: CalciteException: UNNEST argument must be a collection"
  wrong: with and without pushdown
  culprit: expand
