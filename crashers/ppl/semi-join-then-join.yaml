format: 1
language: ppl
title: A join after a semi join counts the fields of the semi join's right side
family:
  traits: [join twice, semi join]
  any_symptom: true
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  s:
    mappings:
      properties:
        "n": {type: integer}
        x1: {type: integer}
    docs: []
  t:
    mappings:
      properties:
        "n": {type: integer}
        txt: {type: keyword}
    docs: []
query: source=s | semi join on isnull(x1) t | join on isnull(n) [ source=t | rename n as x6 ] | fields x6
expect:
  columns: [x6]
  rows: []
finding:
  oracle: error
  symptom: "Error: field ordinal […]"
  telling: true
  message: "fails with and without pushdown: Error: IllegalArgumentException: field ordinal [5] out of range; input fields are: [x1, n, txt, x6]"
  wrong: with and without pushdown
  culprit: fields
