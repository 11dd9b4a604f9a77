format: 1
language: ppl
same_as: chart-sort-loses-date
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        ts: {format: "yyyy-MM-dd HH:mm:ss", type: date}
    docs:
    - {ts: "2024-03-01 00:00:00"}
query: source=t | rename * as x2_* | stats count() as x3 by x2_ts
expect:
  columns: [x2_ts, x3]
  rows:
  - ["2024-03-01 00:00:00", 1]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [null, 1] instead of [\"2024-03-01 00:00:00\", 1]"
  wrong: with pushdown
  culprit: stats
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#3644885:LogicalAggregate.NONE.[](input=RelSubset#3644884,group={0},x3=COUNT()), PROJECT->[x3, x2_ts], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"x2_ts\":{\"terms\":{\"field\":\"ts\",\"missing_bucket\":true,\"value_type\":\"long\",\"missing_order\":\"first\",\"order\":\"asc\"}}}]}}}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], x3=[$t1], x2_ts=[$t0])\n    EnumerableAggregate(group=[{0}], x3=[COUNT()])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["2024-03-01 00:00:00", 1]]
  extra: [[null, 1]]
