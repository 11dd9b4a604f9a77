format: 1
language: ppl
same_as: ifnull-refuses-addresses
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        a: {type: ip}
    docs: []
query: source=t | eval x = ifnull(a, a)
expect:
  columns: [a, x]
  rows: []
finding:
  oracle: error
  symptom: "Error: Unsupported conversion for OpenSearch Data type: UNKNOWN"
  telling: true
  message: "fails with and without pushdown: Error: IllegalArgumentException: Unsupported conversion for OpenSearch Data type: UNKNOWN"
  wrong: with and without pushdown
  culprit: eval
