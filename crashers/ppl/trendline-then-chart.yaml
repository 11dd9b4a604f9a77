format: 1
language: ppl
same_as: sort-then-dedup-crashes
family:
  traits: [sort, trendline]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  u:
    mappings:
      properties:
        id: {type: integer}
        "n": {type: integer}
    docs: []
query: source=u | sort n, id | trendline sma(1, n) as x1 | chart count() as x3 over x1
expect:
  columns: [x1, x3]
  rows: []
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails with and without pushdown: index out of bounds: SQLException: index (1) must be less than size (1)"
  wrong: with and without pushdown
  culprit: chart
