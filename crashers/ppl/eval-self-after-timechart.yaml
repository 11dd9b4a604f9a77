format: 1
language: ppl
same_as: eval-self-after-stats
family:
  traits: [overwrite, stats]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        ts: {type: date}
    docs: []
query: source=t | timechart timefield=ts count() as x2 | eval x2 = x2, x3 = ts
expect:
  columns: [ts, x2, x3]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: columns
  message: "wrong with and without pushdown: columns [\"ts:timestamp\", \"x20:bigint\", \"x3:timestamp\"] instead of [\"ts:timestamp\", \"x2:bigint\", \"x3:timestamp\"]"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0..1=[{inputs}], proj#0..1=[{exprs}], x3=[$t0])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#1900546:LogicalAggregate.NONE.[](input=RelSubset#1900545,group={0},x2=COUNT()), SORT->[0], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"ts0\":{\"date_histogram\":{\"field\":\"ts\",\"missing_bucket\":false,\"order\":\"asc\",\"fixed_interval\":\"1m\"}}}]}}}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], proj#0..1=[{exprs}], x3=[$t0])\n    EnumerableSort(sort0=[$0], dir0=[ASC])\n      EnumerableAggregate(group=[{0}], x2=[COUNT()])\n        EnumerableCalc(expr#0..6=[{inputs}], expr#7=[1], expr#8=['m'], expr#9=[SPAN($t0, $t7, $t8)], expr#10=[IS NOT NULL($t0)], ts0=[$t9], $condition=[$t10])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["ts:timestamp", "x2:bigint", "x3:timestamp"]]
  extra: [["ts:timestamp", "x20:bigint", "x3:timestamp"]]
