format: 1
language: ppl
title: A pushed top by a float fails to read its response
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        b: {type: boolean}
        f: {type: integer}
        "n": {type: integer}
    docs:
    - {b: true, f: 1, n: 1}
query: source=t | top 1 usenull=false b by n, f
expect:
  columns: [n, f, b, count]
  rows:
  - [1, 1, true, 1]
finding:
  oracle: error
  symptom: "Error: couldn't parse field"
  telling: true
  message: "fails with pushdown: Error: SQLException: exception while executing query: couldn't parse field f in aggregation response"
  wrong: with pushdown
  culprit: top
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#976929:LogicalAggregate.NONE.[](input=RelSubset#976897,group={0, 1, 2},count=COUNT()), RARE_TOP->top 1 b by n,f, PROJECT->[n, f, b, count], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"b\":{\"terms\":{\"field\":\"b\",\"size\":10000,\"min_doc_count\":1,\"shard_min_doc_count\":0,\"show_term_doc_count_error\":false,\"order\":[{\"_count\":\"desc\"},{\"_key\":\"asc\"}]},\"aggregations\":{\"f\":{\"terms\":{\"field\":\"f\",\"size\":65535,\"min_doc_count\":1,\"shard_min_doc_count\":0,\"show_term_doc_count_error\":false,\"order\":[{\"_count\":\"desc\"},{\"_key\":\"asc\"}]}},\"n\":{\"terms\":{\"field\":\"n\",\"size\":1,\"min_doc_count\":1,\"shard_min_doc_count\":0,\"show_term_doc_count_error\":false,\"order\":[{\"_count\":\"desc\"},{\"_key\":\"asc\"}]}}}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..4=[{inputs}], expr#5=[1], expr#6=[<=($t4, $t5)], n=[$t2], f=[$t1], b=[$t0], count=[$t3], $condition=[$t6])\n    EnumerableWindow(window#0=[window(partition {1, 2} order by [3 DESC, 0] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableAggregate(group=[{0, 1, 2}], count=[COUNT()])\n        EnumerableCalc(expr#0..8=[{inputs}], expr#9=[IS NOT NULL($t2)], expr#10=[IS NOT NULL($t1)], expr#11=[IS NOT NULL($t0)], expr#12=[AND($t9, $t10, $t11)], proj#0..8=[{exprs}], $condition=[$t12])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
