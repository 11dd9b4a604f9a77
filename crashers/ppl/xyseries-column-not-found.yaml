format: 1
language: ppl
title: The column that the manual gives xyseries is not there
same_as: xyseries-column-name
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
        "n": {type: integer}
    docs: []
query: "source=t | xyseries n k in ('a') n | sort `n: a`"
expect:
  columns: [n, "n: a"]
  rows: []
finding:
  oracle: error
  symptom: field not found
  message: "fails with and without pushdown: field not found: IllegalArgumentException: Field [n: a] not found."
  wrong: with and without pushdown
  culprit: sort
