format: 1
language: ppl
title: A dedup in a join's subsearch is not pushed down
family:
  traits: [dedup, join]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        "n": {type: integer}
    docs: []
  u:
    mappings:
      properties:
        id: {type: integer}
        "n": {type: integer}
    docs: []
query: source=t | join n u | join on n = x10 [ source=t | dedup id | rename n as x10 ]
expect:
  columns: [id, n, "t.id", x10]
  rows: []
finding:
  oracle: shape
  symptom: lost pushdown of AGGREGATION
  message: "not pushed: AGGREGATION"
  culprit: join
  plan: "EnumerableCalc(expr#0..3=[{inputs}], n=[$t2], id=[$t3], x10=[$t0], id0=[$t1])\n  EnumerableLimit(fetch=[10000])\n    EnumerableHashJoin(condition=[=($0, $2)], joinType=[inner])\n      EnumerableLimit(fetch=[50000])\n        EnumerableCalc(expr#0..2=[{inputs}], expr#3=[1], expr#4=[<=($t2, $t3)], proj#0..1=[{exprs}], $condition=[$t4])\n          EnumerableWindow(window#0=[window(partition {1} rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[FILTER->IS NOT NULL($1), PROJECT->[n, id]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"exists\":{\"field\":\"id\",\"boost\":1.0}},\"_source\":{\"includes\":[\"n\",\"id\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n      EnumerableCalc(expr#0..2=[{inputs}], n=[$t1], id=[$t2])\n        EnumerableMergeJoin(condition=[=($0, $1)], joinType=[inner])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n], SORT->[{\n  \"n\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\"]},\"sort\":[{\"n\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[n, id], LIMIT->50000, SORT->[{\n  \"n\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":50000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\",\"id\"]},\"sort\":[{\"n\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=50000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..3=[{inputs}], n=[$t2], id=[$t3], x10=[$t0], id0=[$t1])\n  EnumerableLimit(fetch=[10000])\n    EnumerableHashJoin(condition=[=($0, $2)], joinType=[inner])\n      EnumerableLimit(fetch=[50000])\n        EnumerableCalc(expr#0..8=[{inputs}], expr#9=[1], expr#10=[<=($t8, $t9)], proj#0..1=[{exprs}], $condition=[$t10])\n          EnumerableWindow(window#0=[window(partition {1} rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n            EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NOT NULL($t1)], proj#0..7=[{exprs}], $condition=[$t8])\n              CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableCalc(expr#0..2=[{inputs}], n=[$t1], id=[$t2])\n        EnumerableMergeJoin(condition=[=($0, $1)], joinType=[inner])\n          EnumerableSort(sort0=[$0], dir0=[ASC])\n            EnumerableCalc(expr#0..7=[{inputs}], n=[$t0])\n              CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n          EnumerableSort(sort0=[$0], dir0=[ASC])\n            EnumerableLimit(fetch=[50000])\n              EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n                CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n"
