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
    - {dt: "2024/01/02"}
query: source=t | stats first(dt) as x
expect:
  columns: [x]
  rows:
  - ["2024-01-02"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: null instead of \"2024-01-02\""
  wrong: with pushdown
  culprit: stats
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#13799:LogicalAggregate.NONE.[](input=RelSubset#13798,group={},x=FIRST($0)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"x\":{\"top_hits\":{\"from\":0,\"size\":1,\"version\":false,\"seq_no_primary_term\":false,\"explain\":false,\"_source\":false,\"fields\":[{\"field\":\"dt\"}]}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], x=[FIRST($0)])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: ["2024-01-02"]
  extra: [null]
