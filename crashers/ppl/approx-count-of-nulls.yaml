format: 1
language: ppl
title: distinct_count_approx of only nulls is null, not 0
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        dbl: {type: integer}
    docs: []
query: source=t | stats distinct_count_approx(dbl) as x1
expect:
  columns: [x1]
  rows:
  - [0]
finding:
  oracle: pushdown
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong without pushdown: null instead of 0"
  wrong: without pushdown
  culprit: stats
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#261922:LogicalAggregate.NONE.[](input=RelSubset#261921,group={},x1=DISTINCT_COUNT_APPROX($0)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"x1\":{\"cardinality\":{\"field\":\"dbl\"}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], x1=[DISTINCT_COUNT_APPROX($0)])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [0]
  extra: [null]
