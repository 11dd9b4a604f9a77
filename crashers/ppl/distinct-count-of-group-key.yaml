format: 1
language: ppl
title: The distinct count of a group key under a cast, beside another aggregate, fails in the planner
family:
  traits: [dc, several aggregates]
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        dbl: {type: double}
    docs: []
query: source=t | stats dc(cast(dbl as DOUBLE)) as x3, count() as x4 by dbl
expect:
  columns: [dbl, x3, x4]
  rows: []
finding:
  oracle: error
  symptom: "Error: must be sorted: […]"
  telling: true
  message: "fails with and without pushdown: Error: IllegalArgumentException: must be sorted: [{0}, {0}]"
  wrong: with and without pushdown
  culprit: stats
