format: 1
language: ppl
title: chart keeps the backticks of a quoted field in its column's name
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  s:
    mappings:
      properties:
        row 1: {type: keyword}
    docs: []
query: source=s | chart count() as x3 over `row 1`
expect:
  columns: ["row 1", x3]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: columns
  message: "wrong with and without pushdown: columns [\"`row 1`:string\", \"x3:bigint\"] instead of [\"row 1:string\", \"x3:bigint\"]"
  wrong: with and without pushdown
  culprit: chart
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, s]], PushDownContext=[[AGGREGATION->rel#3498760:LogicalAggregate.NONE.[](input=RelSubset#3498759,group={0},x3=COUNT()), SORT->[0], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"row 1\":{\"terms\":{\"field\":\"row 1\",\"missing_bucket\":false,\"order\":\"asc\"}}}]}}}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$0], dir0=[ASC])\n    EnumerableAggregate(group=[{0}], x3=[COUNT()])\n      EnumerableCalc(expr#0..6=[{inputs}], expr#7=[IS NOT NULL($t0)], proj#0..6=[{exprs}], $condition=[$t7])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, s]])\n"
  missing: [["row 1:string", "x3:bigint"]]
  extra: [["`row 1`:string", "x3:bigint"]]
