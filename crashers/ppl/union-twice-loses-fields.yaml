format: 1
language: ppl
title: A second union loses the fields that only the first source has
family:
  traits: [union twice]
  any_symptom: true
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        dbl: {type: integer}
        k: {type: keyword}
        tk: {type: keyword}
    docs: []
query: source=t | union [ source=t | fields k ] | union [ source=t | fields dbl ] | fields tk
expect:
  columns: [tk]
  rows: []
finding:
  oracle: error
  symptom: field not found
  message: "fails with and without pushdown: field not found: IllegalArgumentException: Field [tk] not found."
  wrong: with and without pushdown
  culprit: fields
