format: 1
language: ppl
title: A string literal beyond Latin-1 fails as a column
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
    docs: []
query: "source=t | eval x = '日'"
expect:
  columns: [k, x]
  rows: []
finding:
  oracle: error
  symptom: "Error: Failed to encode '…'"
  telling: true
  message: "fails with and without pushdown: Error: CalciteException: Failed to encode '日' in character set 'ISO-8859-1'"
  wrong: with and without pushdown
  culprit: eval
