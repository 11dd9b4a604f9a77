format: 1
language: ppl
same_as: avg-float-type
fails_on: [opensearch-3.8]
indexes:
  u:
    mappings:
      properties:
        k: {type: keyword}
        n2: {type: integer}
    docs: []
query: source=u | streamstats window=1 avg(cast(n2 as FLOAT)) as x2 by k
expect:
  columns: [k, n2, x2]
  rows: []
finding:
  oracle: evaluator
  symptom: a column has type double as float
  telling: true
  difference: columns
  message: "wrong with and without pushdown: columns [\"n2:int\", \"k:string\", \"x2:float\"] instead of [\"k:string\", \"n2:int\", \"x2:double\"]"
  wrong: with and without pushdown
  culprit: streamstats
  plan: "EnumerableCalc(expr#0..10=[{inputs}], expr#11=[0], expr#12=[=($t10, $t11)], expr#13=[null:DOUBLE], expr#14=[CASE($t12, $t13, $t9)], expr#15=[CAST($t14):REAL], expr#16=[/($t15, $t10)], proj#0..1=[{exprs}], x2=[$t16])\n  CalciteEnumerableTopK(sort0=[$8], dir0=[ASC], fetch=[10000])\n    EnumerableAggregate(group=[{0, 1, 2, 3, 4, 5, 6, 7, 8}], agg#0=[$SUM0($9)], agg#1=[COUNT($9)])\n      EnumerableCalc(expr#0..10=[{inputs}], expr#11=[SAFE_CAST($t0)], proj#0..8=[{exprs}], $f11=[$t11])\n        EnumerableHashJoin(condition=[AND(IS NOT DISTINCT FROM($1, $10), >=($9, $8), <=($9, $8))], joinType=[left])\n          EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n          EnumerableCalc(expr#0..1=[{inputs}], __r_seq__=[$t1], __r_k__=[$t0])\n            EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n              CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[k]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"k\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..10=[{inputs}], expr#11=[0], expr#12=[=($t10, $t11)], expr#13=[null:DOUBLE], expr#14=[CASE($t12, $t13, $t9)], expr#15=[CAST($t14):REAL], expr#16=[/($t15, $t10)], proj#0..1=[{exprs}], x2=[$t16])\n  EnumerableLimit(fetch=[10000])\n    EnumerableSort(sort0=[$8], dir0=[ASC])\n      EnumerableAggregate(group=[{0, 1, 2, 3, 4, 5, 6, 7, 8}], agg#0=[$SUM0($9)], agg#1=[COUNT($9)])\n        EnumerableCalc(expr#0..10=[{inputs}], expr#11=[SAFE_CAST($t0)], proj#0..8=[{exprs}], $f11=[$t11])\n          EnumerableHashJoin(condition=[AND(IS NOT DISTINCT FROM($1, $10), >=($9, $8), <=($9, $8))], joinType=[left])\n            EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n              CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n            EnumerableCalc(expr#0..8=[{inputs}], __r_seq__=[$t8], __r_k__=[$t1])\n              EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n                CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n"
  missing: [["k:string", "n2:int", "x2:double"]]
  extra: [["n2:int", "k:string", "x2:float"]]
