format: 1
language: ppl
same_as: avg-float-type
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        fl: {type: float}
        id: {type: integer}
    docs: []
query: source=t | streamstats window=1 avg(fl) as x3 by id
expect:
  columns: [fl, id, x3]
  rows: []
finding:
  oracle: evaluator
  symptom: a column has type double as float
  telling: true
  difference: columns
  message: "wrong with and without pushdown: columns [\"fl:float\", \"id:int\", \"x3:float\"] instead of [\"fl:float\", \"id:int\", \"x3:double\"]"
  wrong: with and without pushdown
  culprit: streamstats
  plan: "EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}], x3=[$t7])\n  EnumerableLimit(fetch=[10000])\n    EnumerableMergeJoin(condition=[AND(=($2, $5), =($3, $6), IS NOT DISTINCT FROM($1, $4))], joinType=[left])\n      EnumerableSort(sort0=[$2], sort1=[$3], dir0=[ASC], dir1=[ASC])\n        EnumerableCalc(expr#0..2=[{inputs}], expr#3=[IS NULL($t1)], proj#0..3=[{exprs}])\n          EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[fl, id]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"fl\",\"id\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n      EnumerableSort(sort0=[$1], sort1=[$2], dir0=[ASC], dir1=[ASC])\n        EnumerableCalc(expr#0..4=[{inputs}], expr#5=[0], expr#6=[=($t4, $t5)], expr#7=[null:DOUBLE], expr#8=[CASE($t6, $t7, $t3)], expr#9=[CAST($t8):REAL], expr#10=[/($t9, $t4)], proj#0..2=[{exprs}], x3=[$t10])\n          EnumerableAggregate(group=[{0, 1, 2}], agg#0=[$SUM0($3)], agg#1=[COUNT($3)])\n            EnumerableNestedLoopJoin(condition=[AND(>=($5, $1), <=($5, $1), OR(=($4, $0), AND(IS NULL($4), $2)))], joinType=[inner])\n              EnumerableAggregate(group=[{0, 1, 2}])\n                EnumerableCalc(expr#0..1=[{inputs}], expr#2=[IS NULL($t0)], proj#0..2=[{exprs}])\n                  EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n                    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n              EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n                CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[fl, id]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"fl\",\"id\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}], x3=[$t7])\n  EnumerableLimit(fetch=[10000])\n    EnumerableMergeJoin(condition=[AND(=($2, $5), =($3, $6), IS NOT DISTINCT FROM($1, $4))], joinType=[left])\n      EnumerableSort(sort0=[$2], sort1=[$3], dir0=[ASC], dir1=[ASC])\n        EnumerableCalc(expr#0..8=[{inputs}], expr#9=[IS NULL($t1)], proj#0..1=[{exprs}], __stream_seq__=[$t8], $f5=[$t9])\n          EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableSort(sort0=[$1], sort1=[$2], dir0=[ASC], dir1=[ASC])\n        EnumerableCalc(expr#0..4=[{inputs}], expr#5=[0], expr#6=[=($t4, $t5)], expr#7=[null:DOUBLE], expr#8=[CASE($t6, $t7, $t3)], expr#9=[CAST($t8):REAL], expr#10=[/($t9, $t4)], proj#0..2=[{exprs}], x3=[$t10])\n          EnumerableAggregate(group=[{0, 1, 2}], agg#0=[$SUM0($3)], agg#1=[COUNT($3)])\n            EnumerableNestedLoopJoin(condition=[AND(>=($5, $1), <=($5, $1), OR(=($4, $0), AND(IS NULL($4), $2)))], joinType=[inner])\n              EnumerableAggregate(group=[{0, 1, 2}])\n                EnumerableCalc(expr#0..8=[{inputs}], expr#9=[IS NULL($t1)], id=[$t1], __stream_seq__=[$t8], $f5=[$t9])\n                  EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n                    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n              EnumerableCalc(expr#0..8=[{inputs}], proj#0..1=[{exprs}], $2=[$t8])\n                EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n                  CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["fl:float", "id:int", "x3:double"]]
  extra: [["fl:float", "id:int", "x3:float"]]
