format: 1
language: ppl
same_as: ifnull-of-null-short
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        n2: {type: integer}
    docs:
    - {n2: 1}
query: source=t | eval x2 = ifnull(asin(nullif(n2, 1)), nullif(n2, 1))
expect:
  columns: [n2, x2]
  rows:
  - [1, null]
finding:
  oracle: error
  symptom: "Error: Cannot invoke \"number.intValue()\""
  telling: true
  message: "fails with and without pushdown: Error: NullPointerException: Cannot invoke \"java.lang.Integer.intValue()\" because \"<local2>\" is null"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[1], expr#2=[=($t0, $t1)], expr#3=[null:INTEGER], expr#4=[CASE($t2, $t3, $t0)], expr#5=[ASIN($t4)], expr#6=[COALESCE($t5, $t4)], n2=[$t0], x2=[$t6])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n2], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n2\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[1], expr#8=[=($t0, $t7)], expr#9=[null:INTEGER], expr#10=[CASE($t8, $t9, $t0)], expr#11=[ASIN($t10)], expr#12=[COALESCE($t11, $t10)], n2=[$t0], x2=[$t12])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
