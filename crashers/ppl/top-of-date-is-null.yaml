format: 1
language: ppl
same_as: chart-sort-loses-date
family:
  traits: [date format, top]
  any_symptom: true
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        dt: {format: strict_date, type: date}
    docs:
    - {dt: "2023-10-05"}
query: source=t | top usenull=false dt
expect:
  columns: [dt, count]
  rows:
  - ["2023-10-05", 1]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [null, 1] instead of [\"2023-10-05\", 1]"
  wrong: with pushdown
  culprit: top
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#577149:LogicalAggregate.NONE.[](input=RelSubset#577148,group={0},count=COUNT()), RARE_TOP->top 10 dt, PROJECT->[dt, count], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"dt\":{\"terms\":{\"field\":\"dt\",\"value_type\":\"long\",\"size\":10,\"min_doc_count\":1,\"shard_min_doc_count\":0,\"show_term_doc_count_error\":false,\"order\":[{\"_count\":\"desc\"},{\"_key\":\"asc\"}]}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], expr#3=[10], expr#4=[<=($t2, $t3)], proj#0..1=[{exprs}], $condition=[$t4])\n    EnumerableWindow(window#0=[window(order by [1 DESC, 0] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableAggregate(group=[{0}], count=[COUNT()])\n        EnumerableCalc(expr#0..6=[{inputs}], expr#7=[IS NOT NULL($t0)], proj#0..6=[{exprs}], $condition=[$t7])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["2023-10-05", 1]]
  extra: [[null, 1]]
