format: 1
language: ppl
title: A case whose condition fixes the value of a double fails with a cast error
family:
  traits: [equality, range]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  s:
    mappings:
      properties:
        x1: {type: double}
    docs: []
query: source=s | eval x2 = case(x1 between 1 and 1, x1, x1 = 1, x1)
expect:
  columns: [x1, x2]
  rows: []
finding:
  oracle: error
  symptom: number of another width
  message: "fails with and without pushdown: number of another width: ClassCastException: class java.lang.Double cannot be cast to class java.math.BigDecimal (java.lang.Double and java.math.BigDecimal are in module java.base of loader 'bootstrap')"
  wrong: with and without pushdown
  culprit: eval
