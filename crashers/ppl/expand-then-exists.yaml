format: 1
language: ppl
same_as: exists-then-where
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        big: {type: integer}
        id: {type: integer}
        n2: {type: integer}
    docs: []
  u:
    mappings:
      properties:
        big: {type: integer}
        id: {type: integer}
        items: {properties: {}, type: nested}
        n2: {type: integer}
    docs: []
query: source=u | expand items | where isnull(id) | where exists [ source=t | fields n2 | rename n2 as x5 | where x5 != big ]
expect:
  columns: [big, id, items, n2]
  rows: []
finding:
  oracle: error
  symptom: "Error: cm.mapCorToCorRel.get($cor1)"
  telling: true
  message: "fails with and without pushdown: Error: SQLException: cm.mapCorToCorRel.get($cor1)"
  wrong: with and without pushdown
  culprit: where
