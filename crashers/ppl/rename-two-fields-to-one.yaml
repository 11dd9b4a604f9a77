format: 1
language: ppl
same_as: rename-one-field-twice
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        k: {type: keyword}
        "n": {type: integer}
    docs: []
query: source=t | rename n as k, id as k
expect:
  columns: [k]
  rows: []
finding:
  oracle: error
  symptom: field not found
  message: "fails with and without pushdown: field not found: IllegalArgumentException: field [k] not found; input fields are: [n, id, _id, _index, _score, _maxscore, _sort, _routing]"
  wrong: with and without pushdown
  culprit: rename
