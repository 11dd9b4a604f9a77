format: 1
language: ppl
same_as: join-short-integer
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs:
    - {id: 1}
query: source=t | top id | join left=l right=r on l.count = r.id t
expect:
  columns: [id, count, "r.id"]
  rows:
  - [1, 1, 1]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: missing
  message: "wrong with and without pushdown: missing [1, 1, 1]"
  wrong: with and without pushdown
  culprit: join
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableHashJoin(condition=[=($1, $2)], joinType=[inner])\n    EnumerableCalc(expr#0..2=[{inputs}], expr#3=[10], expr#4=[<=($t2, $t3)], proj#0..1=[{exprs}], $condition=[$t4])\n      EnumerableWindow(window#0=[window(order by [1 DESC, 0] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#1647381:LogicalAggregate.NONE.[](input=RelSubset#1647380,group={0},count=COUNT())], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"id\":{\"terms\":{\"field\":\"id\",\"missing_bucket\":true,\"missing_order\":\"first\",\"order\":\"asc\"}}}]}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id], LIMIT->50000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":50000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]}}, requestedTotalSize=50000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableHashJoin(condition=[=($1, $2)], joinType=[inner])\n    EnumerableCalc(expr#0..2=[{inputs}], expr#3=[10], expr#4=[<=($t2, $t3)], proj#0..1=[{exprs}], $condition=[$t4])\n      EnumerableWindow(window#0=[window(order by [1 DESC, 0] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n        EnumerableAggregate(group=[{0}], count=[COUNT()])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n    EnumerableLimit(fetch=[50000])\n      EnumerableCalc(expr#0..6=[{inputs}], id=[$t0])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[1, 1, 1]]
