format: 1
language: ppl
title: and between numbers is not refused, and fails with a cast error
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  u:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=u | eval x = 1 and 1
expect:
  columns: [id, x]
  rows: []
finding:
  oracle: error
  symptom: "Error: class number cannot be cast to class Boolean"
  telling: true
  message: "fails with and without pushdown: Error: ClassCastException: class java.math.BigDecimal cannot be cast to class java.lang.Boolean (java.math.BigDecimal and java.lang.Boolean are in module java.base of loader 'bootstrap')"
  wrong: with and without pushdown
  culprit: eval
