format: 1
language: ppl
title: distinct_count fails in a global, grouped window of streamstats
same_as: streamstats-global-dc
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | streamstats window=1 distinct_count(id) as x1 by id
expect:
  columns: [id, x1]
  rows: []
finding:
  oracle: error
  symptom: "Error: Unexpected aggregation: distinct_count"
  telling: true
  message: "fails with and without pushdown: Error: UnsupportedOperationException: Unexpected aggregation: distinct_count"
  wrong: with and without pushdown
  culprit: streamstats
