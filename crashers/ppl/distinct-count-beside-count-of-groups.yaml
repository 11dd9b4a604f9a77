format: 1
language: ppl
title: A distinct count beside a count, over a stats, fails in the planner
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "@timestamp": {type: date}
    docs: []
query: source=t | stats count() as x4 by span(@timestamp, 1M) as x5, @timestamp | stats dc(@timestamp) as x6, count() as x7 by x5
expect:
  columns: [x5, x6, x7]
  rows: []
finding:
  oracle: error
  symptom: "Error: Can't unwrap interface SqlSingletonAggFunction from GROUPING"
  telling: true
  message: "fails with and without pushdown: Error: NullPointerException: Can't unwrap interface org.apache.calcite.sql.SqlSingletonAggFunction from GROUPING"
  wrong: with and without pushdown
  culprit: stats
