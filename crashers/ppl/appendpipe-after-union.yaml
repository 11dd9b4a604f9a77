format: 1
language: ppl
title: A second appendpipe after a union is refused
fails_on: [opensearch-3.8]
indexes:
  u:
    mappings:
      properties:
        id: {type: integer}
        "n": {type: integer}
    docs: []
query: union [ source=u ] [ source=u ] | appendpipe [ fields n* ] | appendpipe [ fields id ]
expect:
  columns: [id, n]
  rows: []
finding:
  oracle: error
  symptom: "Error: AppendPipe doesn't support multiply children subquery."
  telling: true
  message: "fails with and without pushdown: Error: RuntimeException: AppendPipe doesn't support multiply children subquery."
  wrong: with and without pushdown
  culprit: appendpipe
