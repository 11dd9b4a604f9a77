format: 1
language: ppl
title: The distinct count of a constant beside another aggregate fails in the planner
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  s:
    mappings:
      properties:
        x1: {type: integer}
    docs: []
query: source=s | stats dc(1) as x4, count() as x5 by x1
expect:
  columns: [x1, x4, x5]
  rows: []
finding:
  oracle: error
  symptom: "Error: Type mismatch:"
  telling: true
  message: "fails with and without pushdown: Error: SQLException: Type mismatch:"
  wrong: with and without pushdown
  culprit: stats
