format: 1
language: ppl
same_as: member-without-object
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        o: {properties: {x: {type: integer}}}
    docs: []
query: source=t | fields o.x | streamstats window=1 count(o.x) as x1 by o.x
expect:
  columns: ["o.x", x1]
  rows: []
finding:
  oracle: error
  symptom: field not found
  message: "fails with and without pushdown: field not found: IllegalArgumentException: field [o] not found; input fields are: [o.x, __stream_seq__]"
  wrong: with and without pushdown
  culprit: streamstats
