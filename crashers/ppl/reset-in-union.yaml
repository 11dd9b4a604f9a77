format: 1
language: ppl
same_as: sort-then-dedup-crashes
family:
  traits: [streamstats]
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        n2: {type: integer}
    docs: []
  u:
    mappings:
      properties:
        k: {type: keyword}
        n2: {type: integer}
        tk: {type: keyword}
    docs: []
query: source=t | union [ source=u | streamstats reset_after=(isnull(k)) count() as x4 by n2 | fields tk ]
expect:
  columns: [n2, tk]
  rows: []
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails with and without pushdown: index out of bounds: SQLException: Index 2 out of bounds for length 2"
  wrong: with and without pushdown
  culprit: union
