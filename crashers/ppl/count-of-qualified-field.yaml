format: 1
language: ppl
same_as: member-without-object
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "@timestamp": {type: keyword}
        id: {type: integer}
    docs: []
  u:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | join left=l right=r on isnull(l.@timestamp) u | stats count(r.id) as x6
expect:
  columns: [x6]
  rows:
  - [0]
finding:
  oracle: error
  symptom: field not found
  message: "fails with and without pushdown: field not found: IllegalArgumentException: field [r] not found; input fields are: [@timestamp, id, r.id]"
  wrong: with and without pushdown
  culprit: stats
