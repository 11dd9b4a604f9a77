format: 1
language: ppl
same_as: literal-beyond-latin1
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
    docs: []
query: "source=t k = '日'"
expect:
  columns: [k]
  rows: []
finding:
  oracle: error
  symptom: "Error: Failed to encode '…'"
  telling: true
  message: "fails with and without pushdown: Error: CalciteException: Failed to encode 'k:日' in character set 'ISO-8859-1'"
  wrong: with and without pushdown
  culprit: search
