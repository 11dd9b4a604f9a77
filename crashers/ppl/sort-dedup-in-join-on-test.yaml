format: 1
language: ppl
same_as: sort-dedup-in-join
fails_on: [opensearch-3.8]
passes_on: [opensearch-3.5]
indexes:
  s:
    mappings:
      properties:
        x4: {type: integer}
    docs: []
  t:
    mappings:
      properties:
        id: {type: integer}
        tod: {type: keyword}
    docs: []
query: source=s | join on isnull(x4) [ source=t | sort id | dedup tod ]
expect:
  columns: [x4, id, tod]
  rows: []
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails with and without pushdown: index out of bounds: IndexOutOfBoundsException: position (1) must be less than the number of elements that remained (1)"
  wrong: with and without pushdown
  culprit: join
