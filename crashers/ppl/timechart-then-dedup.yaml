format: 1
language: ppl
same_as: sort-then-dedup-crashes
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        ts: {type: date}
    docs: []
query: source=t | timechart timefield=ts count() as x1 by id | dedup x1 | fields x1
expect:
  columns: [x1]
  rows: []
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails with and without pushdown: index out of bounds: IndexOutOfBoundsException: index (1) must be less than size (1)"
  wrong: with and without pushdown
  culprit: fields
