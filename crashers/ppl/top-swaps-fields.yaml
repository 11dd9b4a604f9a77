format: 1
language: ppl
title: Pushed top swaps its field and its group
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        g: {type: keyword}
        h: {type: keyword}
    docs:
    - {g: a, h: a}
    - {g: a, h: b}
query: source=t | top 1 usenull=false h by g
expect:
  count: 1
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra [\"a\", \"b\", 1]"
  wrong: with pushdown
  culprit: top
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#93226:LogicalAggregate.NONE.[](input=RelSubset#93194,group={0, 1},count=COUNT()), RARE_TOP->top 1 h by g, PROJECT->[g, h, count], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"h\":{\"terms\":{\"field\":\"h\",\"size\":10000,\"min_doc_count\":1,\"shard_min_doc_count\":0,\"show_term_doc_count_error\":false,\"order\":[{\"_count\":\"desc\"},{\"_key\":\"asc\"}]},\"aggregations\":{\"g\":{\"terms\":{\"field\":\"g\",\"size\":1,\"min_doc_count\":1,\"shard_min_doc_count\":0,\"show_term_doc_count_error\":false,\"order\":[{\"_count\":\"desc\"},{\"_key\":\"asc\"}]}}}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..3=[{inputs}], expr#4=[1], expr#5=[<=($t3, $t4)], g=[$t1], h=[$t0], count=[$t2], $condition=[$t5])\n    EnumerableWindow(window#0=[window(partition {1} order by [2 DESC, 0] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableAggregate(group=[{0, 1}], count=[COUNT()])\n        EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NOT NULL($t1)], expr#9=[IS NOT NULL($t0)], expr#10=[AND($t8, $t9)], proj#0..7=[{exprs}], $condition=[$t10])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  extra: [[a, b, 1]]
