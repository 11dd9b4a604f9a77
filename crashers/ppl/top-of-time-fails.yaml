format: 1
language: ppl
same_as: chart-sort-loses-date
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        tod: {format: hour_minute_second, type: date}
    docs:
    - {tod: "00:25:00"}
query: source=t | rare usenull=false tod
expect:
  columns: [tod, count]
  rows:
  - ["00:25:00", 1]
finding:
  oracle: error
  symptom: "Error: Construct TIME from \"N\" failed, unsupported format."
  telling: true
  message: "fails with pushdown: Error: IllegalArgumentException: Construct TIME from \"1500000\" failed, unsupported format."
  wrong: with pushdown
  culprit: rare
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#1116052:LogicalAggregate.NONE.[](input=RelSubset#1116051,group={0},count=COUNT()), RARE_TOP->rare 10 tod, PROJECT->[tod, count], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"tod\":{\"terms\":{\"field\":\"tod\",\"value_type\":\"long\",\"size\":10,\"min_doc_count\":1,\"shard_min_doc_count\":0,\"show_term_doc_count_error\":false,\"order\":[{\"_count\":\"asc\"},{\"_key\":\"asc\"}]}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], expr#3=[10], expr#4=[<=($t2, $t3)], proj#0..1=[{exprs}], $condition=[$t4])\n    EnumerableWindow(window#0=[window(order by [1] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableAggregate(group=[{0}], count=[COUNT()])\n        EnumerableCalc(expr#0..6=[{inputs}], expr#7=[IS NOT NULL($t0)], proj#0..6=[{exprs}], $condition=[$t7])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
