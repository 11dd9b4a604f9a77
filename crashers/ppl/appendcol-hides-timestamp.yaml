format: 1
language: ppl
title: timechart inside appendcol fails on an index out of bounds
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  u:
    mappings:
      properties:
        "@timestamp": {type: date}
    docs: []
query: source=u | appendcol [ timechart c() as c ]
expect:
  columns: ["@timestamp", c]
  rows: []
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails with and without pushdown: index out of bounds: ArrayIndexOutOfBoundsException: Index 0 out of bounds for length 0"
  wrong: with and without pushdown
  culprit: appendcol
