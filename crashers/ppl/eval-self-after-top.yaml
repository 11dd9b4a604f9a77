format: 1
language: ppl
same_as: eval-self-after-stats
family:
  traits: [overwrite, top]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  u:
    mappings:
      properties:
        "n": {type: integer}
    docs: []
query: source=u | top n | sort n | eval count = count, x1 = count
expect:
  columns: [n, count, x1]
  rows: []
finding:
  oracle: error
  symptom: field not found
  message: "fails with and without pushdown: field not found: IllegalArgumentException: field [count] not found; input fields are: [n, count0]"
  wrong: with and without pushdown
  culprit: eval
