format: 1
language: ppl
title: A negated comparison of addresses fails in memory
family:
  traits: [address, not, range]
  any_symptom: true
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        ip: {type: ip}
    docs: []
query: source=t | eval x = not (ip > '10.0.0.5')
expect:
  columns: [ip, x]
  rows: []
finding:
  oracle: error
  symptom: "Error: SqlFunctions.le(ExprIpValue,ExprIpValue)"
  telling: true
  message: "fails with and without pushdown: Error: SQLException: org.apache.calcite.runtime.SqlFunctions.le(org.opensearch.sql.data.model.ExprIpValue,org.opensearch.sql.data.model.ExprIpValue)"
  wrong: with and without pushdown
  culprit: eval
