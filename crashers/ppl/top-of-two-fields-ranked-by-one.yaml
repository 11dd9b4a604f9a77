format: 1
language: ppl
title: A top of two fields is pushed as a top of one for each value of the other, if only that one is shown
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
        n2: {type: integer}
    docs: []
query: source=t | top usenull=false n2, k | fields k
expect:
  columns: [k]
  rows: []
finding:
  oracle: shape
  symptom: undeclared pushdown of RARE_TOP
  message: "pushed but not declared: RARE_TOP"
  culprit: fields
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#683523:LogicalAggregate.NONE.[](input=RelSubset#683522,group={0, 1},count=COUNT()), PROJECT->[k, count], RARE_TOP->top 10 k, PROJECT->[k], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"n2\":{\"terms\":{\"field\":\"n2\",\"size\":10000,\"min_doc_count\":1,\"shard_min_doc_count\":0,\"show_term_doc_count_error\":false,\"order\":[{\"_count\":\"desc\"},{\"_key\":\"asc\"}]},\"aggregations\":{\"k\":{\"terms\":{\"field\":\"k\",\"size\":10,\"min_doc_count\":1,\"shard_min_doc_count\":0,\"show_term_doc_count_error\":false,\"order\":[{\"_count\":\"desc\"},{\"_key\":\"asc\"}]}}}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..3=[{inputs}], expr#4=[10], expr#5=[<=($t3, $t4)], k=[$t1], $condition=[$t5])\n    EnumerableWindow(window#0=[window(order by [2 DESC] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableAggregate(group=[{0, 1}], count=[COUNT()])\n        EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NOT NULL($t0)], expr#9=[IS NOT NULL($t1)], expr#10=[AND($t8, $t9)], proj#0..7=[{exprs}], $condition=[$t10])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
