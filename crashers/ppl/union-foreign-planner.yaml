format: 1
language: ppl
title: A pruned branch of append or appendpipe trips a planner assertion
link: https://github.com/opensearch-project/sql/issues/5173
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
    docs: []
query: source=t | appendpipe [ stats count() as m ] | stats count(n) as hi
expect:
  columns: [hi]
  rows:
  - [0]
finding:
  oracle: error
  symptom: "Error: Relational expression rel#"
  telling: true
  message: "fails with and without pushdown: Error: AssertionError: Relational expression rel#755701:LogicalValues.NONE.[0](type=RecordType(INTEGER n),tuples=[{ null }]) belongs to a different planner than is currently being used."
  wrong: with and without pushdown
  culprit: stats
