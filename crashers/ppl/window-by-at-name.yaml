format: 1
language: ppl
title: A window over several keys fails to compile when one is @timestamp
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "@timestamp": {type: date}
        "n": {type: integer}
    docs: []
query: source=t | eventstats count() as c by n, @timestamp
expect:
  columns: ["@timestamp", n, c]
  rows: []
finding:
  oracle: error
  symptom: "Error: parameter name should be valid java identifier"
  telling: true
  message: "fails with and without pushdown: Error: SQLException: parameter name should be valid java identifier: @timestamp. The first character is invalid."
  wrong: with and without pushdown
  culprit: eventstats
