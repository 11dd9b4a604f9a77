format: 1
language: ppl
same_as: case-of-between-on-average
family:
  traits: [equality, in]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        rough: {type: double}
    docs: []
query: source=t | eval x3 = case(rough = 1, id, rough in (1), id)
expect:
  columns: [id, rough, x3]
  rows: []
finding:
  oracle: error
  symptom: number of another width
  message: "fails with and without pushdown: number of another width: ClassCastException: class java.math.BigDecimal cannot be cast to class java.lang.Double (java.math.BigDecimal and java.lang.Double are in module java.base of loader 'bootstrap')"
  wrong: with and without pushdown
  culprit: eval
