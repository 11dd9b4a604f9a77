format: 1
language: ppl
title: After a union or a subsearch, eval cannot overwrite a field
family:
  traits: [overwrite, union]
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        ts: {type: keyword}
        txt: {type: keyword}
    docs: []
query: union [ source=t | fields ts ] [ source=t ] | eval txt = txt | fields txt
expect:
  columns: [txt]
  rows: []
finding:
  oracle: error
  symptom: field not found
  message: "fails with and without pushdown: field not found: IllegalArgumentException: field [txt] not found; input fields are: [ts, txt0]"
  wrong: with and without pushdown
  culprit: fields
