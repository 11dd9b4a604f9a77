format: 1
language: ppl
title: Pushed max on text returns another value
fails_on: [opensearch-3.8]
passes_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        t: {type: text}
    docs:
    - {t: a}
    - {t: b}
query: source=t | stats max(t) as m
expect:
  columns: [m]
  rows:
  - [b]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: \"a\" instead of \"b\""
  wrong: with pushdown
  culprit: stats
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#52341:LogicalAggregate.NONE.[](input=RelSubset#52340,group={},m=MAX($0)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"m\":{\"top_hits\":{\"from\":0,\"size\":1,\"version\":false,\"seq_no_primary_term\":false,\"explain\":false,\"_source\":false,\"fields\":[{\"field\":\"t\"}]}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], m=[MAX($0)])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [b]
  extra: [a]
