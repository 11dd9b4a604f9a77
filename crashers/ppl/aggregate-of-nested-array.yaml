format: 1
language: ppl
title: Without pushdown, no function of a whole nested array can be aggregated
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        items: {properties: {}, type: nested}
    docs: []
query: source=t | stats count(isnull(items)) as s
expect:
  columns: [s]
  rows:
  - [0]
finding:
  oracle: error
  symptom: "Error: Cannot execute nested aggregation on […] since plugins.calcite.pushdown is disabled."
  telling: true
  message: "fails without pushdown: Error: SQLException: Cannot execute nested aggregation on [COUNT()] since plugins.calcite.pushdown is disabled."
  wrong: without pushdown
  culprit: stats
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#938973:LogicalAggregate.NONE.[](input=RelSubset#938972,group={},s=COUNT()), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"track_total_hits\":2147483647}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
