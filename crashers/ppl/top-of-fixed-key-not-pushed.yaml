format: 1
language: ppl
title: A filter that fixes the field of a top stops the top from being pushed down
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | where id = 1 | top usenull=false id
expect:
  columns: [id, count]
  rows: []
finding:
  oracle: shape
  symptom: lost pushdown of RARE_TOP
  message: "not pushed: RARE_TOP"
  culprit: top
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], expr#3=[10], expr#4=[<=($t2, $t3)], proj#0..1=[{exprs}], $condition=[$t4])\n    EnumerableWindow(window#0=[window(order by [1 DESC] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[FILTER->=($0, 1), AGGREGATION->rel#2472846:LogicalAggregate.NONE.[](input=RelSubset#2472845,group={0},count=COUNT())], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"query\":{\"term\":{\"id\":{\"value\":1,\"boost\":1.0}}},\"aggregations\":{\"id\":{\"terms\":{\"field\":\"id\",\"size\":10,\"min_doc_count\":1,\"shard_min_doc_count\":0,\"show_term_doc_count_error\":false,\"order\":[{\"_count\":\"desc\"},{\"_key\":\"asc\"}]}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], expr#3=[10], expr#4=[<=($t2, $t3)], proj#0..1=[{exprs}], $condition=[$t4])\n    EnumerableWindow(window#0=[window(order by [1 DESC] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableAggregate(group=[{0}], count=[COUNT()])\n        EnumerableCalc(expr#0..6=[{inputs}], expr#7=[1], expr#8=[=($t0, $t7)], proj#0..6=[{exprs}], $condition=[$t8])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
