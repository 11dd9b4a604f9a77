format: 1
language: ppl
same_as: sum-of-nothing-is-zero
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
    docs: []
query: source=t | stats median(n) as p
expect:
  columns: [p]
  rows:
  - [null]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: 0 instead of null"
  wrong: with pushdown
  culprit: stats
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#1229105:LogicalAggregate.NONE.[](input=RelSubset#1229104,group={},p=percentile_approx($0, $1, $2)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"p\":{\"percentiles\":{\"field\":\"n\",\"percents\":[50.0],\"keyed\":true,\"tdigest\":{\"compression\":100.0}}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], p=[percentile_approx($0, $1, $2)])\n    EnumerableCalc(expr#0..6=[{inputs}], expr#7=[50.0:DECIMAL(3, 1)], expr#8=[FLAG(INTEGER)], n=[$t0], $f1=[$t7], $f2=[$t8])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [null]
  extra: [0]
