format: 1
language: ppl
same_as: coalesce-null-is-string
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        big: {type: long}
    docs:
    - {big: 1}
query: source=t | eval x = coalesce(big, absent, 1)
expect:
  columns: [big, x]
  rows:
  - [1, 1]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: [1, \"1\"] instead of [1, 1]"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[null:VARCHAR], expr#2=[1], expr#3=[COALESCE($t0, $t1, $t2)], big=[$t0], x=[$t3])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[big], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"big\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[null:VARCHAR], expr#8=[1], expr#9=[COALESCE($t0, $t7, $t8)], big=[$t0], x=[$t9])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[1, 1]]
  extra: [[1, "1"]]
