format: 1
language: ppl
same_as: chart-sort-loses-date
family:
  traits: [date format, stats]
  any_symptom: true
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        dt: {format: "yyyy/MM/dd", type: date}
    docs:
    - {dt: "2024/01/01"}
query: source=t | stats first(dt) as x1
expect:
  columns: [x1]
  rows:
  - ["2024-01-01"]
finding:
  oracle: error
  symptom: "Error: Construct DATE from \"N/N/N\" failed, unsupported format."
  telling: true
  message: "fails with pushdown: Error: IllegalArgumentException: Construct DATE from \"2024/01/01\" failed, unsupported format."
  wrong: with pushdown
  culprit: stats
  plan: "EnumerableLimit(fetch=[10000])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#5233041:LogicalAggregate.NONE.[](input=RelSubset#5233040,group={},x1=FIRST($0))], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"x1\":{\"top_hits\":{\"from\":0,\"size\":1,\"version\":false,\"seq_no_primary_term\":false,\"explain\":false,\"fields\":[{\"field\":\"dt\"}]}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], x1=[FIRST($0)])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
