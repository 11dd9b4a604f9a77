format: 1
language: ppl
title: Renaming a field twice in one command to a field that exists fails inside the planner
family:
  traits: [one name twice]
  any_symptom: true
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        tk: {type: keyword}
        txt: {type: keyword}
    docs: []
query: source=t | rename id as tk, id as tk
expect:
  columns: [txt]
  rows: []
finding:
  oracle: error
  symptom: field not found
  message: "fails with and without pushdown: field not found: IllegalArgumentException: field [tk] not found; input fields are: [txt, id, _id, _index, _score, _maxscore, _sort, _routing]"
  wrong: with and without pushdown
  culprit: rename
