format: 1
language: ppl
same_as: bin-is-never-null
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        big: {type: integer}
    docs:
    - {}
query: source=t | bin big span=1 | where isnull(big)
expect:
  columns: [big]
  rows:
  - [null]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: missing
  message: "wrong with and without pushdown: missing null"
  wrong: with and without pushdown
  culprit: where
  plan: "EnumerableValues(tuples=[[]])\n"
  unpushed_plan: "EnumerableValues(tuples=[[]])\n"
  missing: [null]
