format: 1
language: ppl
same_as: sort-then-dedup-crashes
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        k: {type: keyword}
        "n": {type: integer}
        txt: {type: keyword}
    docs: []
query: source=t | sort n | trendline sma(1, id) as x1 | dedup k | fields id
expect:
  columns: [id]
  rows: []
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails with and without pushdown: index out of bounds: SQLException: Index 2 out of bounds for length 2"
  wrong: with and without pushdown
  culprit: fields
