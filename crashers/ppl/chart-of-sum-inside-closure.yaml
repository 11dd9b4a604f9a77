format: 1
language: ppl
same_as: case-inside-closure
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
        ts: {type: date}
    docs: []
query: source=t | stats sum(n) as x1 by span(ts, 1y) as ts | chart count(x1) as x3 over ts span=10s by x1
expect:
  columns: [ts, x1, x3]
  rows: []
finding:
  oracle: error
  symptom: "Error: Cannot access non-final local variable \"case_when_value\" from inner class"
  telling: true
  message: "fails without pushdown: Error: SQLException: Line 457, Column 44: Cannot access non-final local variable \"case_when_value\" from inner class"
  wrong: without pushdown
  culprit: chart
  plan: "CalciteEnumerableTopK(sort0=[$0], sort1=[$1], dir0=[ASC], dir1=[ASC], fetch=[10000])\n  EnumerableAggregate(group=[{0, 1}], x3=[$SUM0($2)])\n    EnumerableCalc(expr#0..4=[{inputs}], expr#5=[IS NULL($t1)], expr#6=['NULL'], expr#7=[10], expr#8=[<=($t4, $t7)], expr#9=['OTHER'], expr#10=[CASE($t5, $t6, $t8, $t1, $t9)], ts=[$t0], x1=[$t10], x3=[$t2])\n      EnumerableMergeJoin(condition=[=($1, $3)], joinType=[left])\n        EnumerableSort(sort0=[$1], dir0=[ASC])\n          EnumerableCalc(expr#0..2=[{inputs}], expr#3=[SAFE_CAST($t0)], ts=[$t1], x1=[$t3], x3=[$t2])\n            EnumerableAggregate(group=[{0, 1}], x3=[COUNT($0)])\n              EnumerableCalc(expr#0..1=[{inputs}], expr#2=[10], expr#3=['s'], expr#4=[SPAN($t0, $t2, $t3)], expr#5=[IS NOT NULL($t1)], x1=[$t1], ts0=[$t4], $condition=[$t5])\n                CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#974877:LogicalAggregate.NONE.[](input=RelSubset#974876,group={1},x1=SUM($0))], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"ts0\":{\"date_histogram\":{\"field\":\"ts\",\"missing_bucket\":false,\"order\":\"asc\",\"calendar_interval\":\"1y\"}}}]},\"aggregations\":{\"x1\":{\"sum\":{\"field\":\"n\"}}}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n        EnumerableSort(sort0=[$0], dir0=[ASC])\n          EnumerableCalc(expr#0..2=[{inputs}], x1=[$t0], _row_number_chart_=[$t2])\n            EnumerableWindow(window#0=[window(order by [1 DESC-nulls-last] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n              EnumerableAggregate(group=[{0}], __grand_total__=[$SUM0($1)])\n                EnumerableCalc(expr#0..2=[{inputs}], expr#3=[SAFE_CAST($t0)], x1=[$t3], x3=[$t2])\n                  EnumerableAggregate(group=[{0, 1}], x3=[COUNT($0)])\n                    EnumerableCalc(expr#0..1=[{inputs}], expr#2=[10], expr#3=['s'], expr#4=[SPAN($t0, $t2, $t3)], expr#5=[IS NOT NULL($t1)], expr#6=[SAFE_CAST($t1)], expr#7=[IS NOT NULL($t6)], expr#8=[AND($t5, $t7)], x1=[$t1], ts0=[$t4], $condition=[$t8])\n                      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#974877:LogicalAggregate.NONE.[](input=RelSubset#974876,group={1},x1=SUM($0))], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"ts0\":{\"date_histogram\":{\"field\":\"ts\",\"missing_bucket\":false,\"order\":\"asc\",\"calendar_interval\":\"1y\"}}}]},\"aggregations\":{\"x1\":{\"sum\":{\"field\":\"n\"}}}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
