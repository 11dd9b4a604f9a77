format: 1
language: ppl
same_as: subquery-does-not-overwrite
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
  u:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | stats count() as x1 | eval x1 = [ source=u ] | fields x1
expect:
  columns: [x1]
  rows:
  - [null]
finding:
  oracle: evaluator
  symptom: a column has type int as bigint
  telling: true
  difference: columns
  message: "wrong with and without pushdown: columns \"x1:bigint\" instead of \"x1:int\""
  wrong: with and without pushdown
  culprit: fields
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#1051510:LogicalAggregate.NONE.[](input=RelSubset#1051509,group={},x1=COUNT()), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"track_total_hits\":2147483647}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], x1=[COUNT()])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: ["x1:int"]
  extra: ["x1:bigint"]
