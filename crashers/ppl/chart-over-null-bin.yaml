format: 1
language: ppl
title: chart over a binned field crashes when a value is missing
link: https://github.com/opensearch-project/sql/issues/5174
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        d: {type: integer}
        k: {type: keyword}
    docs:
    - {d: 1, k: a}
    - {d: 2, k: a}
    - {k: b}
query: source=t | bin d as db | chart count() over db by k
finding:
  oracle: error
  symptom: "Error: Cannot invoke \"Comparable.compareTo(Object)\""
  telling: true
  message: "fails with and without pushdown: Error: NullPointerException: Cannot invoke \"java.lang.Comparable.compareTo(Object)\" because \"v0\" is null"
  wrong: with and without pushdown
  culprit: chart
  plan: "CalciteEnumerableTopK(sort0=[$0], sort1=[$1], dir0=[ASC], dir1=[ASC], fetch=[10000])\n  EnumerableAggregate(group=[{0, 1}], count()=[$SUM0($2)])\n    EnumerableCalc(expr#0..4=[{inputs}], expr#5=[IS NULL($t1)], expr#6=['NULL'], expr#7=[10], expr#8=[<=($t4, $t7)], expr#9=['OTHER'], expr#10=[CASE($t5, $t6, $t8, $t1, $t9)], db=[$t0], k=[$t10], count()=[$t2])\n      EnumerableMergeJoin(condition=[=($1, $3)], joinType=[left])\n        EnumerableSort(sort0=[$1], dir0=[ASC])\n          EnumerableAggregate(group=[{0, 1}], count()=[COUNT()])\n            EnumerableCalc(expr#0..3=[{inputs}], expr#4=[10.0E0:DOUBLE], expr#5=[-($t2, $t3)], expr#6=[LOG10($t5)], expr#7=[FLOOR($t6)], expr#8=[POWER($t4, $t7)], expr#9=[FLOOR($t8)], expr#10=[DIVIDE($t0, $t9)], expr#11=[FLOOR($t10)], expr#12=[*($t11, $t9)], expr#13=[CAST($t12):VARCHAR NOT NULL], expr#14=['-'], expr#15=[||($t13, $t14)], expr#16=[+($t12, $t9)], expr#17=[CAST($t16):VARCHAR NOT NULL], expr#18=[||($t15, $t17)], db=[$t18], k=[$t1])\n              EnumerableWindow(window#0=[window(aggs [MAX($0), MIN($0)])])\n                CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[d, k]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"d\",\"k\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n        EnumerableSort(sort0=[$0], dir0=[ASC])\n          EnumerableCalc(expr#0..2=[{inputs}], k=[$t0], $1=[$t2])\n            EnumerableWindow(window#0=[window(order by [1 DESC-nulls-last] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n              EnumerableAggregate(group=[{1}], __grand_total__=[COUNT()])\n                EnumerableCalc(expr#0..3=[{inputs}], expr#4=[IS NOT NULL($t1)], proj#0..3=[{exprs}], $condition=[$t4])\n                  EnumerableWindow(window#0=[window(aggs [MAX($0), MIN($0)])])\n                    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[d, k]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"d\",\"k\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$0], sort1=[$1], dir0=[ASC], dir1=[ASC])\n    EnumerableAggregate(group=[{0, 1}], count()=[$SUM0($2)])\n      EnumerableCalc(expr#0..4=[{inputs}], expr#5=[IS NULL($t1)], expr#6=['NULL'], expr#7=[10], expr#8=[<=($t4, $t7)], expr#9=['OTHER'], expr#10=[CASE($t5, $t6, $t8, $t1, $t9)], db=[$t0], k=[$t10], count()=[$t2])\n        EnumerableMergeJoin(condition=[=($1, $3)], joinType=[left])\n          EnumerableSort(sort0=[$1], dir0=[ASC])\n            EnumerableAggregate(group=[{0, 1}], count()=[COUNT()])\n              EnumerableCalc(expr#0..3=[{inputs}], expr#4=[10.0E0:DOUBLE], expr#5=[-($t2, $t3)], expr#6=[LOG10($t5)], expr#7=[FLOOR($t6)], expr#8=[POWER($t4, $t7)], expr#9=[FLOOR($t8)], expr#10=[DIVIDE($t0, $t9)], expr#11=[FLOOR($t10)], expr#12=[*($t11, $t9)], expr#13=[CAST($t12):VARCHAR NOT NULL], expr#14=['-'], expr#15=[||($t13, $t14)], expr#16=[+($t12, $t9)], expr#17=[CAST($t16):VARCHAR NOT NULL], expr#18=[||($t15, $t17)], db=[$t18], k=[$t1])\n                EnumerableWindow(window#0=[window(aggs [MAX($0), MIN($0)])])\n                  EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n                    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n          EnumerableSort(sort0=[$0], dir0=[ASC])\n            EnumerableCalc(expr#0..2=[{inputs}], k=[$t0], $1=[$t2])\n              EnumerableWindow(window#0=[window(order by [1 DESC-nulls-last] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n                EnumerableAggregate(group=[{1}], __grand_total__=[COUNT()])\n                  EnumerableCalc(expr#0..3=[{inputs}], expr#4=[IS NOT NULL($t1)], proj#0..3=[{exprs}], $condition=[$t4])\n                    EnumerableWindow(window#0=[window(aggs [MAX($0), MIN($0)])])\n                      EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n                        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
