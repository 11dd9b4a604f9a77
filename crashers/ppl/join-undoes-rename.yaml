format: 1
language: ppl
title: A join shows the renamed fields of its subsearch under their old names
family:
  traits: [join, rename]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        big: {type: integer}
        id: {type: integer}
    docs: []
query: source=t | join on isnull(big) [ source=t | rename big as x2, id as x3 ]
expect:
  columns: [big, id, x2, x3]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: columns
  message: "wrong with and without pushdown: columns [\"big:int\", \"id:int\", \"big0:int\", \"id0:int\"] instead of [\"big:int\", \"id:int\", \"x2:int\", \"x3:int\"]"
  wrong: with and without pushdown
  culprit: join
  plan: "EnumerableCalc(expr#0..4=[{inputs}], proj#0..1=[{exprs}], big0=[$t3], id0=[$t4])\n  EnumerableLimit(fetch=[10000])\n    EnumerableNestedLoopJoin(condition=[true], joinType=[inner])\n      EnumerableCalc(expr#0..1=[{inputs}], expr#2=[IS NULL($t0)], proj#0..2=[{exprs}])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[big, id], FILTER->IS NULL($0)], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must_not\":[{\"exists\":{\"field\":\"big\",\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}},\"_source\":{\"includes\":[\"big\",\"id\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[big, id], LIMIT->50000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":50000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"big\",\"id\"]}}, requestedTotalSize=50000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..4=[{inputs}], proj#0..1=[{exprs}], big0=[$t3], id0=[$t4])\n  EnumerableLimit(fetch=[10000])\n    EnumerableNestedLoopJoin(condition=[true], joinType=[inner])\n      EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NULL($t0)], proj#0..1=[{exprs}], $f2=[$t8], $condition=[$t8])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableLimit(fetch=[50000])\n        EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["big:int", "id:int", "x2:int", "x3:int"]]
  extra: [["big:int", "id:int", "big0:int", "id0:int"]]
