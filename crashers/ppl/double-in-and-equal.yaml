format: 1
language: ppl
same_as: case-of-between-on-average
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        dbl: {type: double}
    docs: []
query: source=t | eval x = dbl in (1) and dbl = 1
expect:
  columns: [dbl, x]
  rows: []
finding:
  oracle: error
  symptom: number of another width
  message: "fails with and without pushdown: number of another width: ClassCastException: class java.lang.Double cannot be cast to class java.math.BigDecimal (java.lang.Double and java.math.BigDecimal are in module java.base of loader 'bootstrap')"
  wrong: with and without pushdown
  culprit: eval
