format: 1
language: ppl
title: A second stats stops the first from being pushed down
family:
  traits: [stats twice]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | stats sum(id) as x1 | stats avg(x1) as x3
expect:
  columns: [x3]
  rows:
  - [null]
finding:
  oracle: shape
  symptom: lost pushdown of AGGREGATION
  message: "not pushed: AGGREGATION"
  culprit: stats
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], expr#2=[0], expr#3=[=($t1, $t2)], expr#4=[null:BIGINT], expr#5=[CASE($t3, $t4, $t0)], expr#6=[CAST($t5):DOUBLE], expr#7=[/($t6, $t1)], x3=[$t7])\n    EnumerableAggregate(group=[{}], agg#0=[$SUM0($0) FILTER $1], agg#1=[COUNT() FILTER $1])\n      EnumerableCalc(expr#0..1=[{inputs}], expr#2=[0], expr#3=[<>($t1, $t2)], x1=[$t0], $f2=[$t3])\n        EnumerableAggregate(group=[{}], x1=[$SUM0($0)], agg#1=[COUNT($0)])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], expr#2=[0], expr#3=[=($t1, $t2)], expr#4=[null:BIGINT], expr#5=[CASE($t3, $t4, $t0)], expr#6=[CAST($t5):DOUBLE], expr#7=[/($t6, $t1)], x3=[$t7])\n    EnumerableAggregate(group=[{}], agg#0=[$SUM0($0) FILTER $1], agg#1=[COUNT() FILTER $1])\n      EnumerableCalc(expr#0..1=[{inputs}], expr#2=[0], expr#3=[<>($t1, $t2)], x1=[$t0], $f2=[$t3])\n        EnumerableAggregate(group=[{}], x1=[$SUM0($0)], agg#1=[COUNT($0)])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
