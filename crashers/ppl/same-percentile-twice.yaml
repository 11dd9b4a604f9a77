format: 1
language: ppl
title: Of two equal aggregates, the second cannot be read under its name
family:
  traits: [one expression twice, several aggregates]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | stats percentile(id, 90) as x2, percentile(id, 90) as x3 | stats count(isnull(x3)) as x4
expect:
  columns: [x4]
  rows:
  - [1]
finding:
  oracle: error
  symptom: field not found
  message: "fails with and without pushdown: field not found: IllegalArgumentException: Field [x3] not found."
  wrong: with and without pushdown
  culprit: stats
