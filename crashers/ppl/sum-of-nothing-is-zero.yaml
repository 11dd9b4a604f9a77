format: 1
language: ppl
title: A pushed sum of no values is 0, not null
link: https://github.com/opensearch-project/sql/issues/5178
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
    docs: []
query: source=t | stats sum(n) as s
expect:
  columns: [s]
  rows:
  - [null]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: 0 instead of null"
  wrong: with pushdown
  culprit: stats
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#21244:LogicalAggregate.NONE.[](input=RelSubset#21243,group={},s=SUM($0)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"s\":{\"sum\":{\"field\":\"n\"}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], s=[SUM($0)])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
