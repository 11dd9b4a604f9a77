format: 1
language: ppl
title: A correlated subsearch finds no integer among longs
same_as: in-subsearch-widths
fails_on: [opensearch-3.8]
passes_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        l: {type: long}
        "n": {type: integer}
    docs:
    - {l: 1, n: 1}
query: source=t | where exists [ source=t | fields l | rename l as x | where x = n ]
expect:
  columns: [l, n]
  rows:
  - [1, 1]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: missing
  message: "wrong with and without pushdown: missing [1, 1]"
  wrong: with and without pushdown
  culprit: where
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableHashJoin(condition=[=($1, $2)], joinType=[semi])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[l, n]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"l\",\"n\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n    EnumerableCalc(expr#0..1=[{inputs}], expr#2=[10000], expr#3=[<=($t1, $t2)], expr#4=[IS NOT NULL($t0)], expr#5=[AND($t3, $t4)], proj#0..1=[{exprs}], $condition=[$t5])\n      EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[l]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"l\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableHashJoin(condition=[=($1, $2)], joinType=[semi])\n    EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n    EnumerableCalc(expr#0..8=[{inputs}], expr#9=[10000], expr#10=[<=($t8, $t9)], expr#11=[IS NOT NULL($t0)], expr#12=[AND($t10, $t11)], proj#0..8=[{exprs}], $condition=[$t12])\n      EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[1, 1]]
