format: 1
language: ppl
same_as: lookup-quoted-name
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        k: {type: keyword}
        n2: {type: integer}
    docs: []
query: source=t | transpose | lookup t k as `row 1` replace id as n2
finding:
  oracle: error
  symptom: field not found
  message: "fails with and without pushdown: field not found: IllegalArgumentException: field [`row 1`] not found; input fields are: [column, row 1, row 2, row 3, row 4, row 5]"
  wrong: with and without pushdown
  culprit: lookup
