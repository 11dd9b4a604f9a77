format: 1
language: ppl
title: lookup keeps the backticks of a quoted field
family:
  traits: [lookup]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  s:
    mappings:
      properties:
        a b: {type: integer}
        k: {type: keyword}
    docs: []
  t:
    mappings:
      properties:
        k: {type: keyword}
        "n": {type: integer}
    docs: []
query: source=s | lookup t n as `a b` replace k as x
expect:
  columns: ["a b", k, x]
  rows: []
finding:
  oracle: error
  symptom: field not found
  message: "fails with and without pushdown: field not found: IllegalArgumentException: field [`a b`] not found; input fields are: [a b, k, _id, _index, _score, _maxscore, _sort, _routing]"
  wrong: with and without pushdown
  culprit: lookup
