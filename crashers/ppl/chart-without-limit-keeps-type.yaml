format: 1
language: ppl
title: With limit=0, chart does not turn its column split into strings
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        m: {type: long}
        "n": {type: integer}
    docs: []
query: source=t | chart limit=0 count() over n by m
expect:
  columns: [n, m, count()]
  rows: []
finding:
  oracle: evaluator
  symptom: a column has type string as bigint
  telling: true
  difference: columns
  message: "wrong with and without pushdown: columns [\"n:int\", \"m:bigint\", \"count():bigint\"] instead of [\"n:int\", \"m:string\", \"count()\"]"
  wrong: with and without pushdown
  culprit: chart
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[FILTER->IS NOT NULL($1), AGGREGATION->rel#945059:LogicalAggregate.NONE.[](input=RelSubset#945058,group={0, 1},count()=COUNT()), SORT->[0], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"query\":{\"exists\":{\"field\":\"n\",\"boost\":1.0}},\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"n\":{\"terms\":{\"field\":\"n\",\"missing_bucket\":true,\"missing_order\":\"last\",\"order\":\"asc\"}}},{\"m\":{\"terms\":{\"field\":\"m\",\"missing_bucket\":true,\"missing_order\":\"first\",\"order\":\"asc\"}}}]}}}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$0], dir0=[ASC])\n    EnumerableCalc(expr#0..2=[{inputs}], n=[$t1], m=[$t0], count()=[$t2])\n      EnumerableAggregate(group=[{0, 1}], count()=[COUNT()])\n        EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NOT NULL($t1)], proj#0..7=[{exprs}], $condition=[$t8])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["n:int", "m:string", "count()"]]
  extra: [["n:int", "m:bigint", "count():bigint"]]
