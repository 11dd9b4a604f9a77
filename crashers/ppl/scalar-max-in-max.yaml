format: 1
language: ppl
same_as: scalar-max-untyped
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | stats count() as x2 | stats max(max(x2)) as x4
expect:
  columns: [x4]
  rows:
  - [0]
finding:
  oracle: error
  symptom: "Error: while resolving method '…' in class class SqlFunctions"
  telling: true
  message: "fails with and without pushdown: Error: RuntimeException: while resolving method 'greater[class java.lang.Object, class java.lang.Object]' in class class org.apache.calcite.runtime.SqlFunctions"
  wrong: with and without pushdown
  culprit: stats
