format: 1
language: ppl
title: A case that the generated code reads in an inner class fails to compile
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        "n": {type: integer}
    docs: []
query: source=t | eval x1 = max(n), x2 = id | eval x4 = if(isnull(x2), n, x1) + x1
expect:
  columns: [id, n, x1, x2, x4]
  rows: []
finding:
  oracle: error
  symptom: "Error: Cannot access non-final local variable \"case_when_value\" from inner class"
  telling: true
  message: "fails with and without pushdown: Error: SQLException: Line 37, Column 28: Cannot access non-final local variable \"case_when_value\" from inner class"
  wrong: with and without pushdown
  culprit: eval
