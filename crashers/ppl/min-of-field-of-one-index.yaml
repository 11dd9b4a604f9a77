format: 1
language: ppl
title: A pushed min of a field that one of two indexes lacks fails on that shard
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        "n": {type: integer}
    docs: []
  u:
    mappings:
      properties:
        id: {type: integer}
    docs:
    - {id: 1}
query: source=t, u | stats min(n) as x3 by id
expect:
  columns: [id, x3]
  rows:
  - [1, null]
finding:
  oracle: error
  symptom: "Error: Shard[…]: CollectionTerminatedException"
  telling: true
  message: "fails with pushdown: Error: SearchPhaseExecutionException: Shard[0]: org.apache.lucene.search.CollectionTerminatedException"
  wrong: with pushdown
  culprit: stats
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t,u]], PushDownContext=[[AGGREGATION->rel#851343:LogicalAggregate.NONE.[](input=RelSubset#851342,group={0},x3=MIN($1)), PROJECT->[x3, id], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"id\":{\"terms\":{\"field\":\"id\",\"missing_bucket\":true,\"missing_order\":\"first\",\"order\":\"asc\"}}}]},\"aggregations\":{\"x3\":{\"min\":{\"field\":\"n\"}}}}}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], x3=[$t1], id=[$t0])\n    EnumerableAggregate(group=[{0}], x3=[MIN($1)])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t,u]])\n"
