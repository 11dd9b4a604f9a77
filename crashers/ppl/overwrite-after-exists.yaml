format: 1
language: ppl
same_as: union-then-overwrite
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        tk: {type: keyword}
    docs: []
query: source=t | fields tk | where exists [ source=t ] | eval tk = tk, x2 = tk
expect:
  columns: [tk, x2]
  rows: []
finding:
  oracle: error
  symptom: field not found
  message: "fails with and without pushdown: field not found: IllegalArgumentException: field [tk] not found; input fields are: [tk0]"
  wrong: with and without pushdown
  culprit: eval
