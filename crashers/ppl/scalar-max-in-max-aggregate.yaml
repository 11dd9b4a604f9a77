format: 1
language: ppl
same_as: scalar-max-untyped
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | stats max(max(id)) as x2
expect:
  columns: [x2]
  rows:
  - [null]
finding:
  oracle: error
  symptom: "Error: SqlFunctions.greater(Object,Object)"
  telling: true
  message: "fails with and without pushdown: Error: SQLException: org.apache.calcite.runtime.SqlFunctions.greater(java.lang.Object,java.lang.Object)"
  wrong: with and without pushdown
  culprit: stats
