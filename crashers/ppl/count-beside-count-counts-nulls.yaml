format: 1
language: ppl
same_as: count-counts-nulls
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k2: {type: keyword}
    docs:
    - {}
query: source=t | stats count() as x1, count(k2) as x2 | fields x2
expect:
  columns: [x2]
  rows:
  - [0]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: 1 instead of 0"
  wrong: with pushdown
  culprit: fields
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#470782:LogicalAggregate.NONE.[](input=RelSubset#470781,group={},x2=COUNT($0)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"track_total_hits\":2147483647}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], x2=[COUNT($0)])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [0]
  extra: [1]
