format: 1
language: ppl
same_as: case-inside-closure
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  s:
    mappings:
      properties:
        x1: {type: integer}
    docs: []
query: source=s | eval x4 = if(isnull(x1), cast(if(isnull(x1), x1, 1) as STRING), 'a')
expect:
  columns: [x1, x4]
  rows: []
finding:
  oracle: error
  symptom: "Error: Cannot access non-final local variable \"case_when_value0\" from inner class"
  telling: true
  message: "fails with and without pushdown: Error: SQLException: Line 35, Column 64: Cannot access non-final local variable \"case_when_value0\" from inner class"
  wrong: with and without pushdown
  culprit: eval
