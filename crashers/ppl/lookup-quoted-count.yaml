format: 1
language: ppl
same_as: lookup-quoted-name
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  s:
    mappings:
      properties:
        count(): {type: integer}
    docs: []
  u:
    mappings:
      properties:
        dt: {type: date}
        id: {type: integer}
    docs: []
query: source=s | lookup u id as `count()` replace dt as dt
expect:
  columns: [count(), dt]
  rows: []
finding:
  oracle: error
  symptom: field not found
  message: "fails with and without pushdown: field not found: IllegalArgumentException: field [`count()`] not found; input fields are: [count(), _id, _index, _score, _maxscore, _sort, _routing]"
  wrong: with and without pushdown
  culprit: lookup
