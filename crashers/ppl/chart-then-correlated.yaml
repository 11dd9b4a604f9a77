format: 1
language: ppl
same_as: sort-then-dedup-crashes
family:
  traits: [column split]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        big: {type: integer}
        id: {type: integer}
        k2: {type: keyword}
    docs: []
  u:
    mappings:
      properties:
        big: {type: integer}
        id: {type: integer}
    docs: []
query: source=t | chart count() as x1 over id by k2 | trendline sma(1, x1) as x2 | where not (isnull(x2) or id = [ source=u | rename big as x4 | where x4 > x1 | stats count() as x5 ])
expect:
  columns: [id, k2, x1, x2]
  rows: []
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails with and without pushdown: index out of bounds: IndexOutOfBoundsException: index (1) must be less than size (1)"
  wrong: with and without pushdown
  culprit: where
