format: 1
language: ppl
same_as: ifnull-refuses-addresses
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        ip: {type: ip}
    docs: []
query: source=t | eval x = if(true, ip, ip)
expect:
  columns: [ip, x]
  rows: []
finding:
  oracle: error
  symptom: wrong types of arguments
  message: "fails with and without pushdown: wrong types of arguments: ExpressionEvaluationException: IF function expects {[BOOLEAN,ANY,ANY]}, but got [BOOLEAN,IP,IP]"
  wrong: with and without pushdown
  culprit: eval
