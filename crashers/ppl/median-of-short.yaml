format: 1
language: ppl
title: Without pushdown, the median of shorts fails with a cast error
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        n2: {type: short}
    docs:
    - {n2: -1}
query: source=t | stats median(n2) as x1
expect:
  count: 1
finding:
  oracle: error
  symptom: number of another width
  message: "fails without pushdown: number of another width: ClassCastException: class java.lang.Double cannot be cast to class java.lang.Short (java.lang.Double and java.lang.Short are in module java.base of loader 'bootstrap')"
  wrong: without pushdown
  culprit: stats
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#799166:LogicalAggregate.NONE.[](input=RelSubset#799165,group={},x1=percentile_approx($0, $1, $2)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"x1\":{\"percentiles\":{\"field\":\"n2\",\"percents\":[50.0],\"keyed\":true,\"tdigest\":{\"compression\":100.0}}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], x1=[percentile_approx($0, $1, $2)])\n    EnumerableCalc(expr#0..6=[{inputs}], expr#7=[50.0:DECIMAL(3, 1)], expr#8=[FLAG(SMALLINT)], n2=[$t0], $f1=[$t7], $f2=[$t8])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
