format: 1
language: ppl
same_as: case-of-between-on-average
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  s:
    mappings:
      properties:
        x4: {type: double}
    docs: []
query: source=s | eval x = x4 = 1 and x4 between 1 and 1
expect:
  columns: [x4, x]
  rows: []
finding:
  oracle: error
  symptom: number of another width
  message: "fails with and without pushdown: number of another width: ClassCastException: class java.math.BigDecimal cannot be cast to class java.lang.Double (java.math.BigDecimal and java.lang.Double are in module java.base of loader 'bootstrap')"
  wrong: with and without pushdown
  culprit: eval
