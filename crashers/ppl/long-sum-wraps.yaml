format: 1
language: ppl
title: A sum of longs wraps around
family:
  traits: [huge integer, sum]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        l: {type: long}
    docs:
    - {l: 9223372036854775807}
    - {l: 9223372036854775807}
query: source=t | stats sum(l) as s
expect:
  count: 1
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: -2 instead of 1.8446744073709552e+19"
  wrong: with and without pushdown
  culprit: stats
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#111227:LogicalAggregate.NONE.[](input=RelSubset#111226,group={},s=SUM($0)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"s\":{\"sum\":{\"field\":\"l\"}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], s=[SUM($0)])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [1.8446744073709552e+19]
  extra: [-2]
