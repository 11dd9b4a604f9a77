format: 1
language: ppl
same_as: chart-sort-loses-date
family:
  traits: [date format, top]
  any_symptom: true
fails_on: [opensearch-3.5]
indexes:
  u:
    mappings:
      properties:
        dt: {format: "yyyy/MM/dd", type: date}
    docs:
    - {dt: "2023/08/11"}
query: source=u | top usenull=false dt
expect:
  columns: [dt, count]
  rows:
  - ["2023-08-11", 1]
finding:
  oracle: error
  symptom: "Error: Construct DATE from \"N\" failed, unsupported format."
  telling: true
  message: "fails with pushdown: Error: IllegalArgumentException: Construct DATE from \"1691712000000\" failed, unsupported format."
  wrong: with pushdown
  culprit: top
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[AGGREGATION->rel#88315:LogicalAggregate.NONE.[](input=RelSubset#88314,group={0},count=COUNT()), RARE_TOP->top 10 dt, PROJECT->[dt, count], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"dt\":{\"terms\":{\"field\":\"dt\",\"value_type\":\"long\",\"size\":10,\"min_doc_count\":1,\"shard_min_doc_count\":0,\"show_term_doc_count_error\":false,\"order\":[{\"_count\":\"desc\"},{\"_key\":\"asc\"}]}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], expr#3=[10], expr#4=[<=($t2, $t3)], proj#0..1=[{exprs}], $condition=[$t4])\n    EnumerableWindow(window#0=[window(order by [1 DESC] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableAggregate(group=[{0}], count=[COUNT()])\n        EnumerableCalc(expr#0..6=[{inputs}], expr#7=[IS NOT NULL($t0)], proj#0..6=[{exprs}], $condition=[$t7])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n"
