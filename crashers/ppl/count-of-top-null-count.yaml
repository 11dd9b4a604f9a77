format: 1
language: ppl
same_as: top-of-top-null-count
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
    docs:
    - {k: a}
query: source=t | top usenull=false k | stats count() as x2
expect:
  columns: [x2]
  rows:
  - [1]
finding:
  oracle: error
  symptom: "Error: Cannot invoke \"number.longValue()\""
  telling: true
  message: "fails with pushdown: Error: SQLException: exception while executing query: Cannot invoke \"java.lang.Long.longValue()\" because \"<parameter2>\" is null"
  wrong: with pushdown
  culprit: stats
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], x2=[COUNT()])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#3904250:LogicalAggregate.NONE.[](input=RelSubset#3904249,group={0},count=COUNT()), RARE_TOP->top 10 k], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"k\":{\"terms\":{\"field\":\"k\",\"size\":10,\"min_doc_count\":1,\"shard_min_doc_count\":0,\"show_term_doc_count_error\":false,\"order\":[{\"_count\":\"desc\"},{\"_key\":\"asc\"}]}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], x2=[COUNT()])\n    EnumerableCalc(expr#0..2=[{inputs}], expr#3=[10], expr#4=[<=($t2, $t3)], proj#0..2=[{exprs}], $condition=[$t4])\n      EnumerableWindow(window#0=[window(order by [1 DESC, 0] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n        EnumerableAggregate(group=[{0}], count=[COUNT()])\n          EnumerableCalc(expr#0..6=[{inputs}], expr#7=[IS NOT NULL($t0)], proj#0..6=[{exprs}], $condition=[$t7])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
