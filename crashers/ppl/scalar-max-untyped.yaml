format: 1
language: ppl
title: The result of the scalar max has no type, so other functions fail on it
family:
  traits: [greatest]
  any_symptom: true
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | eval x = max(id)
expect:
  columns: [id, x]
  rows: []
finding:
  oracle: evaluator
  symptom: a column has type of any width as undefined
  telling: true
  difference: columns
  message: "wrong with and without pushdown: columns [\"id:int\", \"x:undefined\"] instead of [\"id:int\", \"x\"]"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[SCALAR_MAX($t0)], proj#0..1=[{exprs}])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[SCALAR_MAX($t0)], id=[$t0], x=[$t7])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["id:int", x]]
  extra: [["id:int", "x:undefined"]]
