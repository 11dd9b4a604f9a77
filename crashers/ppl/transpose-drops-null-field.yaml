format: 1
language: ppl
title: transpose leaves out a field whose values are all null
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        big: {type: integer}
        dbl: {type: double}
    docs:
    - {big: 1}
query: source=t | transpose
expect:
  count: 2
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: missing
  message: "wrong with and without pushdown: missing [\"dbl\", ?, null, null, null, null]"
  wrong: with and without pushdown
  culprit: transpose
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{1}], row 1_null=[MAX($0) FILTER $2], row 2_null=[MAX($0) FILTER $3], row 3_null=[MAX($0) FILTER $4], row 4_null=[MAX($0) FILTER $5], row 5_null=[MAX($0) FILTER $6])\n    EnumerableCalc(expr#0..3=[{inputs}], expr#4=['big'], expr#5=[=($t3, $t4)], expr#6=[CAST($t0):VARCHAR NOT NULL], expr#7=['dbl'], expr#8=[=($t3, $t7)], expr#9=[NUMBER_TO_STRING($t1)], expr#10=[null:NULL], expr#11=[CASE($t5, $t6, $t8, $t9, $t10)], expr#12=[CAST($t11):VARCHAR NOT NULL], expr#13=[FLAG(BOTH)], expr#14=[' '], expr#15=[TRIM($t13, $t14, $t3)], expr#16=[CAST($t15):VARCHAR NOT NULL], expr#17=[1], expr#18=[=($t2, $t17)], expr#19=[2], expr#20=[=($t2, $t19)], expr#21=[3], expr#22=[=($t2, $t21)], expr#23=[4], expr#24=[=($t2, $t23)], expr#25=[5], expr#26=[=($t2, $t25)], _value_transpose_=[$t12], $f11=[$t16], $f12=[$t18], $f13=[$t20], $f14=[$t22], $f15=[$t24], $f16=[$t26])\n      EnumerableNestedLoopJoin(condition=[CASE(=($3, 'big'), true, =($3, 'dbl'), IS NOT NULL(NUMBER_TO_STRING($1)), false)], joinType=[inner])\n        EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[big, dbl]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"big\",\"dbl\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n        EnumerableValues(tuples=[[{ 'big' }, { 'dbl' }]])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{1}], row 1_null=[MAX($0) FILTER $2], row 2_null=[MAX($0) FILTER $3], row 3_null=[MAX($0) FILTER $4], row 4_null=[MAX($0) FILTER $5], row 5_null=[MAX($0) FILTER $6])\n    EnumerableCalc(expr#0..3=[{inputs}], expr#4=['big'], expr#5=[=($t3, $t4)], expr#6=[CAST($t0):VARCHAR NOT NULL], expr#7=['dbl'], expr#8=[=($t3, $t7)], expr#9=[NUMBER_TO_STRING($t1)], expr#10=[null:NULL], expr#11=[CASE($t5, $t6, $t8, $t9, $t10)], expr#12=[CAST($t11):VARCHAR NOT NULL], expr#13=[FLAG(BOTH)], expr#14=[' '], expr#15=[TRIM($t13, $t14, $t3)], expr#16=[CAST($t15):VARCHAR NOT NULL], expr#17=[1], expr#18=[=($t2, $t17)], expr#19=[2], expr#20=[=($t2, $t19)], expr#21=[3], expr#22=[=($t2, $t21)], expr#23=[4], expr#24=[=($t2, $t23)], expr#25=[5], expr#26=[=($t2, $t25)], _value_transpose_=[$t12], $f11=[$t16], $f12=[$t18], $f13=[$t20], $f14=[$t22], $f15=[$t24], $f16=[$t26])\n      EnumerableNestedLoopJoin(condition=[CASE(=($3, 'big'), true, =($3, 'dbl'), IS NOT NULL(NUMBER_TO_STRING($1)), false)], joinType=[inner])\n        EnumerableCalc(expr#0..8=[{inputs}], proj#0..1=[{exprs}], _row_number_transpose_=[$t8])\n          EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n        EnumerableValues(tuples=[[{ 'big' }, { 'dbl' }]])\n"
  missing: [[dbl, "?", null, null, null, null]]
