format: 1
language: ppl
same_as: sort-then-dedup-crashes
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        dbl: {type: integer}
        flag: {type: boolean}
    docs: []
query: source=t | union [ source=t | streamstats reset_after=(flag) count() as x2 by dbl | fields flag ]
expect:
  columns: [dbl, flag]
  rows: []
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails with and without pushdown: index out of bounds: SQLException: Index 2 out of bounds for length 2"
  wrong: with and without pushdown
  culprit: union
