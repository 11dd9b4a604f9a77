format: 1
language: ppl
same_as: sort-then-dedup-crashes
family:
  traits: [sort, window]
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        js: {type: keyword}
    docs: []
query: source=t | sort id | eventstats count() as x3 | where x3 = 0 | fields js
expect:
  columns: [js]
  rows: []
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails with and without pushdown: index out of bounds: IndexOutOfBoundsException: index (1) must be less than size (1)"
  wrong: with and without pushdown
  culprit: fields
