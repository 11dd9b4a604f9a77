format: 1
language: ppl
same_as: scalar-max-untyped
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
    docs: []
query: source=t | eval x3 = max(n) | addtotals x3
expect:
  columns: [n, x3, Total]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: columns
  message: "wrong with and without pushdown: columns [\"n:int\", \"x3:undefined\"] instead of [\"n:int\", \"x3\", \"Total\"]"
  wrong: with and without pushdown
  culprit: addtotals
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[SCALAR_MAX($t0)], proj#0..1=[{exprs}])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[SCALAR_MAX($t0)], n=[$t0], x3=[$t7])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["n:int", x3, Total]]
  extra: [["n:int", "x3:undefined"]]
