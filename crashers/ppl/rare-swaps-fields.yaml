format: 1
language: ppl
same_as: top-swaps-fields
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        k: {type: keyword}
    docs:
    - {id: 2, k: a}
    - {id: 1, k: a}
query: source=t | rare 1 usenull=false id by k
expect:
  count: 1
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: repeated
  message: "wrong with pushdown: too often [\"a\", 2, 1]"
  wrong: with pushdown
  culprit: rare
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#3354508:LogicalAggregate.NONE.[](input=RelSubset#3354476,group={0, 1},count=COUNT()), RARE_TOP->rare 1 id by k, PROJECT->[k, id, count], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"id\":{\"terms\":{\"field\":\"id\",\"size\":10000,\"min_doc_count\":1,\"shard_min_doc_count\":0,\"show_term_doc_count_error\":false,\"order\":[{\"_count\":\"desc\"},{\"_key\":\"asc\"}]},\"aggregations\":{\"k\":{\"terms\":{\"field\":\"k\",\"size\":1,\"min_doc_count\":1,\"shard_min_doc_count\":0,\"show_term_doc_count_error\":false,\"order\":[{\"_count\":\"asc\"},{\"_key\":\"asc\"}]}}}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..3=[{inputs}], expr#4=[1], expr#5=[<=($t3, $t4)], k=[$t1], id=[$t0], count=[$t2], $condition=[$t5])\n    EnumerableWindow(window#0=[window(partition {1} order by [2] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableAggregate(group=[{0, 1}], count=[COUNT()])\n        EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NOT NULL($t1)], expr#9=[IS NOT NULL($t0)], expr#10=[AND($t8, $t9)], proj#0..7=[{exprs}], $condition=[$t10])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  extra: [[a, 2, 1]]
