format: 1
language: ppl
same_as: top-by-float
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        js: {type: keyword}
        k2: {type: keyword}
    docs:
    - {id: 1, js: a}
query: source=t | eval x1 = id | rare usenull=false x1 by js, k2
expect:
  columns: [js, k2, x1, count]
  rows: []
finding:
  oracle: error
  symptom: "Error: couldn't parse field k2 in aggregation response"
  telling: true
  message: "fails with pushdown: Error: RuntimeException: couldn't parse field k2 in aggregation response"
  wrong: with pushdown
  culprit: rare
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..4=[{inputs}], expr#5=[10], expr#6=[<=($t4, $t5)], proj#0..3=[{exprs}], $condition=[$t6])\n    EnumerableWindow(window#0=[window(partition {0, 1} order by [3] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#1771833:LogicalAggregate.NONE.[](input=RelSubset#1771832,group={0, 1, 2},count=COUNT())], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"js\":{\"terms\":{\"field\":\"js\",\"size\":10000,\"min_doc_count\":1,\"shard_min_doc_count\":0,\"show_term_doc_count_error\":false,\"order\":[{\"_count\":\"desc\"},{\"_key\":\"asc\"}]},\"aggregations\":{\"k2\":{\"terms\":{\"field\":\"k2\",\"size\":65535,\"min_doc_count\":1,\"shard_min_doc_count\":0,\"show_term_doc_count_error\":false,\"order\":[{\"_count\":\"desc\"},{\"_key\":\"asc\"}]}},\"x1\":{\"terms\":{\"field\":\"id\",\"size\":10,\"min_doc_count\":1,\"shard_min_doc_count\":0,\"show_term_doc_count_error\":false,\"order\":[{\"_count\":\"asc\"},{\"_key\":\"asc\"}]}}}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..4=[{inputs}], expr#5=[10], expr#6=[<=($t4, $t5)], js=[$t0], k2=[$t2], x1=[$t1], count=[$t3], $condition=[$t6])\n    EnumerableWindow(window#0=[window(partition {0, 2} order by [3] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableAggregate(group=[{0, 1, 2}], count=[COUNT()])\n        EnumerableCalc(expr#0..8=[{inputs}], expr#9=[IS NOT NULL($t0)], expr#10=[IS NOT NULL($t2)], expr#11=[IS NOT NULL($t1)], expr#12=[AND($t9, $t10, $t11)], proj#0..8=[{exprs}], $condition=[$t12])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
