format: 1
language: ppl
title: Two windowed, grouped streamstats in a row crash the planner
link: https://github.com/opensearch-project/sql/issues/4800
family:
  traits: [streamstats twice]
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        g: {type: keyword}
        h: {type: keyword}
        "n": {type: integer}
    docs: []
query: source=t | streamstats window=1 count() as a by h | streamstats window=1 count() as b by g
expect:
  columns: [g, h, n, a, b]
  rows: []
finding:
  oracle: error
  symptom: Error
  message: "fails with and without pushdown: Error: NullPointerException: There was internal problem at backend"
  wrong: with and without pushdown
  culprit: streamstats
