format: 1
language: ppl
title: first over no rows fails if its argument cannot be null
family:
  traits: [first, stats twice]
  any_symptom: true
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | stats count() as x1 by id | stats first(x1) as x3
expect:
  columns: [x3]
  rows:
  - [null]
finding:
  oracle: error
  symptom: "Error: Cannot convert null to number"
  telling: true
  message: "fails with and without pushdown: Error: SQLException: exception while executing query: Cannot convert null to long"
  wrong: with and without pushdown
  culprit: stats
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], x3=[FIRST($0)])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#2236590:LogicalAggregate.NONE.[](input=RelSubset#2236589,group={0},x1=COUNT()), PROJECT->[x1]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"id\":{\"terms\":{\"field\":\"id\",\"missing_bucket\":true,\"missing_order\":\"first\",\"order\":\"asc\"}}}]}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], x3=[FIRST($1)])\n    EnumerableAggregate(group=[{0}], x1=[COUNT()])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
