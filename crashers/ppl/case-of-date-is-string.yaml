format: 1
language: ppl
same_as: merged-timestamp-is-string
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
    docs: []
query: source=t | eval x = case(isnull(n), date('2023-12-31'))
expect:
  columns: [n, x]
  rows: []
finding:
  oracle: evaluator
  symptom: a column has type date as string
  telling: true
  difference: columns
  message: "wrong with and without pushdown: columns [\"n:int\", \"x:string\"] instead of [\"n:int\", \"x:date\"]"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[IS NULL($t0)], expr#2=['2023-12-31':VARCHAR], expr#3=[DATE($t2)], expr#4=[null:NULL], expr#5=[CASE($t1, $t3, $t4)], n=[$t0], x=[$t5])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[IS NULL($t0)], expr#8=['2023-12-31':VARCHAR], expr#9=[DATE($t8)], expr#10=[null:NULL], expr#11=[CASE($t7, $t9, $t10)], n=[$t0], x=[$t11])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["n:int", "x:date"]]
  extra: [["n:int", "x:string"]]
