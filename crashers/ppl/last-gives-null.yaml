format: 1
language: ppl
title: A pushed last gives the null of the last document, not the last value
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
    docs:
    - {k: a}
    - {}
query: source=t | stats last(k) as x1
expect:
  columns: [x1]
  rows:
  - [a]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: null instead of \"a\""
  wrong: with pushdown
  culprit: stats
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#964479:LogicalAggregate.NONE.[](input=RelSubset#964478,group={},x1=LAST($0)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"x1\":{\"top_hits\":{\"from\":0,\"size\":1,\"version\":false,\"seq_no_primary_term\":false,\"explain\":false,\"_source\":false,\"fields\":[{\"field\":\"k\"}],\"sort\":[{\"_doc\":{\"order\":\"desc\"}}]}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], x1=[LAST($0)])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [a]
  extra: [null]
