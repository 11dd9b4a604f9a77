format: 1
language: ppl
title: An alias inside a join's subsearch captures the outer alias of that name
family:
  traits: [nested join]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs:
    - {id: 1}
  u:
    mappings:
      properties:
        big: {type: integer}
        id: {type: integer}
    docs:
    - {big: 1, id: 4}
query: source=t | join left=l right=r on l.id = r.id [ source=u | left join left=l on isnull(l.big) u ]
expect:
  columns: [id, big, "r.id", "u.big", "u.id"]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: extra
  message: "wrong with and without pushdown: extra [1, 1, 4, null, null]"
  wrong: with and without pushdown
  culprit: join
  plan: "EnumerableCalc(expr#0..5=[{inputs}], id=[$t5], big=[$t0], id0=[$t1], big0=[$t2], id00=[$t3])\n  EnumerableLimit(fetch=[10000])\n    EnumerableNestedLoopJoin(condition=[$4], joinType=[inner])\n      EnumerableCalc(expr#0..3=[{inputs}], expr#4=[IS NOT NULL($t1)], proj#0..4=[{exprs}])\n        EnumerableLimit(fetch=[50000])\n          EnumerableNestedLoopJoin(condition=[IS NULL($0)], joinType=[left])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[big, id], LIMIT->50000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":50000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"big\",\"id\"]}}, requestedTotalSize=50000, pageSize=null, startFrom=0)])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[big, id], LIMIT->50000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":50000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"big\",\"id\"]}}, requestedTotalSize=50000, pageSize=null, startFrom=0)])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..5=[{inputs}], id=[$t5], big=[$t0], id0=[$t1], big0=[$t2], id00=[$t3])\n  EnumerableLimit(fetch=[10000])\n    EnumerableNestedLoopJoin(condition=[$4], joinType=[inner])\n      EnumerableCalc(expr#0..3=[{inputs}], expr#4=[IS NOT NULL($t1)], proj#0..4=[{exprs}])\n        EnumerableLimit(fetch=[50000])\n          EnumerableNestedLoopJoin(condition=[IS NULL($0)], joinType=[left])\n            EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n              CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n            EnumerableLimit(fetch=[50000])\n              EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n                CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n      EnumerableCalc(expr#0..6=[{inputs}], id=[$t0])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  extra: [[1, 1, 4, null, null]]
