format: 1
language: ppl
title: dc fails in a global, grouped window of streamstats
family:
  traits: [dc, sliding window]
  any_symptom: true
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
    docs: []
query: source=t | streamstats window=1 dc(n) as c by n
expect:
  columns: [n, c]
  rows: []
finding:
  oracle: error
  symptom: "Error: Unexpected aggregation: dc"
  telling: true
  message: "fails with and without pushdown: Error: UnsupportedOperationException: Unexpected aggregation: dc"
  wrong: with and without pushdown
  culprit: streamstats
