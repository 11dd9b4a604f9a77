format: 1
language: ppl
same_as: scalar-max-untyped
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs:
    - {id: 1}
query: source=t | eval x4 = degrees(max(id, 2.5))
expect:
  count: 1
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: [1, 114.59155902616465] instead of [1, 143.2394487827058]"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[2.5:DECIMAL(2, 1)], expr#2=[SCALAR_MAX($t0, $t1)], expr#3=[SAFE_CAST($t2)], expr#4=[DEGREES($t3)], id=[$t0], x4=[$t4])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[2.5:DECIMAL(2, 1)], expr#8=[SCALAR_MAX($t0, $t7)], expr#9=[SAFE_CAST($t8)], expr#10=[DEGREES($t9)], id=[$t0], x4=[$t10])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[1, 143.2394487827058]]
  extra: [[1, 114.59155902616465]]
