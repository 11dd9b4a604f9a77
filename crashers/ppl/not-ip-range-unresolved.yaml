format: 1
language: ppl
same_as: not-ip-range
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        addr: {type: ip}
    docs: []
query: source=t | eval x1 = not (addr > '2001:db8::1')
expect:
  columns: [addr, x1]
  rows: []
finding:
  oracle: error
  symptom: "Error: while resolving method '…' in class class SqlFunctions"
  telling: true
  message: "fails with and without pushdown: Error: RuntimeException: while resolving method 'le[class org.opensearch.sql.data.model.ExprIpValue, class org.opensearch.sql.data.model.ExprIpValue]' in class class org.apache.calcite.runtime.SqlFunctions"
  wrong: with and without pushdown
  culprit: eval
