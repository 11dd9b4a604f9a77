format: 1
language: ppl
title: With useother=false, chart also drops the category of nulls
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        js: {type: keyword}
        "n": {type: integer}
    docs:
    - {n: 1}
query: source=t | chart useother=false count() as x1 over n by js
expect:
  columns: [n, js, x1]
  rows:
  - [1, "NULL", 1]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: missing
  message: "wrong with and without pushdown: missing [1, \"NULL\", 1]"
  wrong: with and without pushdown
  culprit: chart
  plan: "CalciteEnumerableTopK(sort0=[$0], sort1=[$1], dir0=[ASC], dir1=[ASC], fetch=[10000])\n  EnumerableAggregate(group=[{0, 1}], x1=[$SUM0($2)])\n    EnumerableCalc(expr#0..4=[{inputs}], expr#5=[IS NULL($t1)], expr#6=['NULL'], expr#7=[10], expr#8=[<=($t4, $t7)], expr#9=['OTHER'], expr#10=[CASE($t5, $t6, $t8, $t1, $t9)], n=[$t0], js=[$t10], x1=[$t2])\n      EnumerableMergeJoin(condition=[=($1, $3)], joinType=[inner])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[FILTER->IS NOT NULL($1), AGGREGATION->rel#54879:LogicalAggregate.NONE.[](input=RelSubset#54878,group={0, 1},x1=COUNT()), SORT->[1]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"query\":{\"exists\":{\"field\":\"n\",\"boost\":1.0}},\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"js\":{\"terms\":{\"field\":\"js\",\"missing_bucket\":true,\"missing_order\":\"last\",\"order\":\"asc\"}}},{\"n\":{\"terms\":{\"field\":\"n\",\"missing_bucket\":true,\"missing_order\":\"first\",\"order\":\"asc\"}}}]}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n        EnumerableSort(sort0=[$0], dir0=[ASC])\n          EnumerableCalc(expr#0..2=[{inputs}], expr#3=[10], expr#4=[<=($t2, $t3)], js=[$t0], _row_number_chart_=[$t2], $condition=[$t4])\n            EnumerableWindow(window#0=[window(order by [1 DESC-nulls-last] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n              CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[FILTER->IS NOT NULL($1), FILTER->IS NOT NULL($1), AGGREGATION->rel#55066:LogicalAggregate.NONE.[](input=RelSubset#55006,group={1},__grand_total__=COUNT())], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"query\":{\"bool\":{\"filter\":[{\"exists\":{\"field\":\"n\",\"boost\":1.0}},{\"exists\":{\"field\":\"js\",\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}},\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"js\":{\"terms\":{\"field\":\"js\",\"missing_bucket\":true,\"missing_order\":\"first\",\"order\":\"asc\"}}}]}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$0], sort1=[$1], dir0=[ASC], dir1=[ASC])\n    EnumerableAggregate(group=[{0, 1}], x1=[$SUM0($2)])\n      EnumerableCalc(expr#0..4=[{inputs}], expr#5=[IS NULL($t3)], expr#6=['NULL'], expr#7=[10], expr#8=[<=($t1, $t7)], expr#9=['OTHER'], expr#10=[CASE($t5, $t6, $t8, $t3, $t9)], n=[$t2], js=[$t10], x1=[$t4])\n        EnumerableHashJoin(condition=[=($0, $3)], joinType=[inner])\n          EnumerableCalc(expr#0..2=[{inputs}], expr#3=[10], expr#4=[<=($t2, $t3)], js=[$t0], _row_number_chart_=[$t2], $condition=[$t4])\n            EnumerableWindow(window#0=[window(order by [1 DESC-nulls-last] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n              EnumerableAggregate(group=[{0}], __grand_total__=[COUNT()])\n                EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NOT NULL($t1)], expr#9=[IS NOT NULL($t0)], expr#10=[AND($t8, $t9)], proj#0..7=[{exprs}], $condition=[$t10])\n                  CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n          EnumerableCalc(expr#0..2=[{inputs}], n=[$t1], js=[$t0], x1=[$t2])\n            EnumerableAggregate(group=[{0, 1}], x1=[COUNT()])\n              EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NOT NULL($t1)], proj#0..7=[{exprs}], $condition=[$t8])\n                CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[1, "NULL", 1]]
