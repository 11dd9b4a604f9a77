format: 1
language: ppl
same_as: top-by-float
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
        m: {type: integer}
        "n": {type: integer}
    docs:
    - {k: a, m: 1, n: 1}
query: source=t | top usenull=false k, m by n | stats count(k) as c
expect:
  columns: [c]
  rows:
  - [1]
finding:
  oracle: error
  symptom: "Error: couldn't parse field"
  telling: true
  message: "fails with pushdown: Error: RuntimeException: couldn't parse field k in aggregation response"
  wrong: with pushdown
  culprit: stats
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], c=[COUNT($1)])\n    EnumerableCalc(expr#0..3=[{inputs}], expr#4=[10], expr#5=[<=($t3, $t4)], proj#0..3=[{exprs}], $condition=[$t5])\n      EnumerableWindow(window#0=[window(partition {0} order by [2 DESC] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#1234274:LogicalAggregate.NONE.[](input=RelSubset#1234236,group={0, 1, 2},count=COUNT()), PROJECT->[n, k, count]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"m\":{\"terms\":{\"field\":\"m\",\"size\":65535,\"min_doc_count\":1,\"shard_min_doc_count\":0,\"show_term_doc_count_error\":false,\"order\":[{\"_count\":\"desc\"},{\"_key\":\"asc\"}]},\"aggregations\":{\"n\":{\"terms\":{\"field\":\"n\",\"size\":65535,\"min_doc_count\":1,\"shard_min_doc_count\":0,\"show_term_doc_count_error\":false,\"order\":[{\"_count\":\"desc\"},{\"_key\":\"asc\"}]}},\"k\":{\"terms\":{\"field\":\"k\",\"size\":10,\"min_doc_count\":1,\"shard_min_doc_count\":0,\"show_term_doc_count_error\":false,\"order\":[{\"_count\":\"desc\"},{\"_key\":\"asc\"}]}}}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], c=[COUNT($2)])\n    EnumerableCalc(expr#0..4=[{inputs}], expr#5=[10], expr#6=[<=($t4, $t5)], proj#0..4=[{exprs}], $condition=[$t6])\n      EnumerableWindow(window#0=[window(partition {1} order by [3 DESC] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n        EnumerableAggregate(group=[{0, 1, 2}], count=[COUNT()])\n          EnumerableCalc(expr#0..8=[{inputs}], expr#9=[IS NOT NULL($t1)], expr#10=[IS NOT NULL($t2)], expr#11=[IS NOT NULL($t0)], expr#12=[AND($t9, $t10, $t11)], proj#0..8=[{exprs}], $condition=[$t12])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
