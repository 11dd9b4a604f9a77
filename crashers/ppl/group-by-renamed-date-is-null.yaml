format: 1
language: ppl
same_as: chart-sort-loses-date
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        dt: {format: "yyyy/MM/dd", type: date}
    docs:
    - {dt: "2024/01/04"}
query: source=t | rename dt as x3 | stats count() as x4 by x3
expect:
  columns: [x3, x4]
  rows:
  - ["2024-01-04", 1]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [null, 1] instead of [\"2024-01-04\", 1]"
  wrong: with pushdown
  culprit: stats
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#2771085:LogicalAggregate.NONE.[](input=RelSubset#2771084,group={0},x4=COUNT()), PROJECT->[x4, x3], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"x3\":{\"terms\":{\"field\":\"dt\",\"missing_bucket\":true,\"value_type\":\"long\",\"missing_order\":\"first\",\"order\":\"asc\"}}}]}}}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], x4=[$t1], x3=[$t0])\n    EnumerableAggregate(group=[{0}], x4=[COUNT()])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["2024-01-04", 1]]
  extra: [[null, 1]]
