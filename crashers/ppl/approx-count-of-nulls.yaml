format: 1
language: ppl
title: distinct_count_approx of only nulls is null, not 0
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
    docs: []
query: source=t | stats max(k) as m | stats distinct_count_approx(m) as c
expect:
  columns: [c]
  rows:
  - [0]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: null instead of 0"
  wrong: with and without pushdown
  culprit: stats
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], c=[DISTINCT_COUNT_APPROX($0)])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#1481665:LogicalAggregate.NONE.[](input=RelSubset#1481664,group={},m=MAX($0))], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"m\":{\"top_hits\":{\"from\":0,\"size\":1,\"version\":false,\"seq_no_primary_term\":false,\"explain\":false,\"_source\":false,\"fields\":[{\"field\":\"k\"}],\"sort\":[{\"k\":{\"order\":\"desc\"}}]}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], c=[DISTINCT_COUNT_APPROX($0)])\n    EnumerableAggregate(group=[{}], m=[MAX($0)])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [0]
  extra: [null]
