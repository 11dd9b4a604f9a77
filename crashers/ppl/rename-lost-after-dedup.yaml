format: 1
language: ppl
title: A rename is lost after dedup of a single row
family:
  traits: [rename, stats]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
    docs: []
query: source=t | stats max(n) as x | dedup x | rename x as y
expect:
  columns: [y]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: columns
  message: "wrong with and without pushdown: columns \"x:int\" instead of \"y:int\""
  wrong: with and without pushdown
  culprit: rename
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], expr#2=[1], expr#3=[<=($t1, $t2)], x=[$t0], $condition=[$t3])\n    EnumerableWindow(window#0=[window(partition {0} rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableCalc(expr#0=[{inputs}], expr#1=[IS NOT NULL($t0)], x=[$t0], $condition=[$t1])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#1198849:LogicalAggregate.NONE.[](input=RelSubset#1198848,group={},x=MAX($0))], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"x\":{\"max\":{\"field\":\"n\"}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], expr#2=[1], expr#3=[<=($t1, $t2)], x=[$t0], $condition=[$t3])\n    EnumerableWindow(window#0=[window(partition {0} rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableCalc(expr#0=[{inputs}], expr#1=[IS NOT NULL($t0)], x=[$t0], $condition=[$t1])\n        EnumerableAggregate(group=[{}], x=[MAX($0)])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: ["y:int"]
  extra: ["x:int"]
