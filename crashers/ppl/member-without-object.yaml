format: 1
language: ppl
title: Aggregating a member looks for its object, which fields has dropped
family:
  traits: [count, object in the mapping]
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        o: {properties: {x: {type: integer}}}
    docs: []
query: source=t | fields o.x | stats count(o.x) as a
expect:
  columns: [a]
  rows:
  - [0]
finding:
  oracle: error
  symptom: field not found
  message: "fails with and without pushdown: field not found: IllegalArgumentException: field [o] not found; input fields are: [o.x]"
  wrong: with and without pushdown
  culprit: stats
