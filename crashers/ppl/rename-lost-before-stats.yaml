format: 1
language: ppl
same_as: rename-lost-after-dedup
family:
  traits: [rename, stats]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | stats count() as x2 by id | rename id as x4, x2 as x5 | stats count() as count by x4, x5
expect:
  columns: [x4, x5, count]
  rows: []
finding:
  oracle: error
  symptom: field not found
  message: "fails with and without pushdown: field not found: IllegalArgumentException: Field [x4] not found."
  wrong: with and without pushdown
  culprit: stats
