format: 1
language: ppl
title: A correlated subsearch on a transposed column crashes the planner
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
    docs: []
query: source=t | transpose | eval x1 = [ source=t | rename k as x2 | where x2 = `row 3` | stats count() as x3 ]
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails with and without pushdown: index out of bounds: IndexOutOfBoundsException: index out of range: 2"
  wrong: with and without pushdown
  culprit: eval
