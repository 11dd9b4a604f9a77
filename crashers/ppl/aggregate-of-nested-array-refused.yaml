format: 1
language: ppl
same_as: aggregate-of-nested-array
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        items: {properties: {}, type: nested}
    docs: []
query: source=t | stats count(isnull(items)) as x2
expect:
  columns: [x2]
  rows:
  - [0]
finding:
  oracle: error
  symptom: "Error: Cannot execute nested aggregation on […] since pushdown cannot be applied."
  telling: true
  message: "fails without pushdown: Error: UnsupportedOperationException: Cannot execute nested aggregation on [COUNT()] since pushdown cannot be applied."
  wrong: without pushdown
  culprit: stats
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#1014842:LogicalAggregate.NONE.[](input=RelSubset#1014841,group={},x2=COUNT()), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"track_total_hits\":2147483647}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
