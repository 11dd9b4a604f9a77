format: 1
language: ppl
title: The average of floats is a float, where the manual says double
family:
  traits: [avg]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        f: {type: float}
    docs: []
query: source=t | stats avg(f) as a
expect:
  columns: [a]
  rows:
  - [null]
finding:
  oracle: evaluator
  symptom: a column has type double as float
  telling: true
  difference: columns
  message: "wrong with and without pushdown: columns \"a:float\" instead of \"a:double\""
  wrong: with and without pushdown
  culprit: stats
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#610198:LogicalAggregate.NONE.[](input=RelSubset#610197,group={},a=AVG($0)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"a\":{\"avg\":{\"field\":\"f\"}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], expr#2=[0], expr#3=[=($t1, $t2)], expr#4=[null:DOUBLE], expr#5=[CASE($t3, $t4, $t0)], expr#6=[CAST($t5):REAL], expr#7=[/($t6, $t1)], a=[$t7])\n    EnumerableAggregate(group=[{}], agg#0=[$SUM0($0)], agg#1=[COUNT($0)])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: ["a:double"]
  extra: ["a:float"]
