format: 1
language: ppl
same_as: exists-then-where
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        ref: {type: integer}
        txt: {type: keyword}
    docs: []
  u:
    mappings:
      properties:
        id: {type: integer}
        ref: {type: integer}
        txt: {type: keyword}
    docs: []
query: source=t ref = 1 | where exists [ source=u | rename txt as x3 | where x3 = txt ] | streamstats reset_after=(isnull(id)) count() as x4
expect:
  columns: [id, ref, txt, x4]
  rows: []
finding:
  oracle: error
  symptom: "Error: cm.mapCorToCorRel.get($cor0)"
  telling: true
  message: "fails with and without pushdown: Error: SQLException: cm.mapCorToCorRel.get($cor0)"
  wrong: with and without pushdown
  culprit: streamstats
