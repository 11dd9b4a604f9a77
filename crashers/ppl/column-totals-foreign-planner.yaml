format: 1
language: ppl
same_as: union-foreign-planner
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        big: {type: integer}
        id: {type: integer}
    docs: []
query: source=t | addcoltotals id | fields big
expect:
  columns: [big]
  rows:
  - [null]
finding:
  oracle: error
  symptom: "Error: Relational expression rel#"
  telling: true
  message: "fails with and without pushdown: Error: AssertionError: Relational expression rel#382828:LogicalValues.NONE.[0](type=RecordType(INTEGER big),tuples=[{ null }]) belongs to a different planner than is currently being used."
  wrong: with and without pushdown
  culprit: fields
