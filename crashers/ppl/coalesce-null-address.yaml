format: 1
language: ppl
same_as: coalesce-null-is-string
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        txt: {type: keyword}
    docs: []
query: source=t | eval txt = coalesce(absent, cast('10.0.0.5' as IP))
expect:
  columns: [txt]
  rows: []
finding:
  oracle: error
  symptom: "Error: No assign rules for OTHER defined"
  telling: true
  message: "fails with and without pushdown: Error: AssertionError: No assign rules for OTHER defined"
  wrong: with and without pushdown
  culprit: eval
