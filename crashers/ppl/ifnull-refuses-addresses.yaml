format: 1
language: ppl
title: ifnull refuses addresses, though it takes any type
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        ip: {type: ip}
    docs: []
query: source=t | eval x = ifnull(ip, ip)
expect:
  columns: [ip, x]
  rows: []
finding:
  oracle: error
  symptom: wrong types of arguments
  message: "fails with and without pushdown: wrong types of arguments: ExpressionEvaluationException: IFNULL function expects {[COMPARABLE_TYPE...]}, but got [IP,IP]"
  wrong: with and without pushdown
  culprit: eval
