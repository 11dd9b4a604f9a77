format: 1
language: ppl
title: After transpose, fillnull returns the columns under the planner's own names
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs:
    - {id: 1}
query: source=t | transpose | fillnull with 'a' in column
expect:
  columns: [column, "row 1", "row 2", "row 3", "row 4", "row 5"]
  rows:
  - [id, "1", null, null, null, null]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: columns
  message: "wrong with and without pushdown: columns [\"$f10:string\", \"row 1_null:string\", \"row 2_null:string\", \"row 3_null:string\", \"row 4_null:string\", \"row 5_null:string\"] instead of [\"column:string\", \"row 1:string\", \"row 2:string\", \"row 3:string\", \"row 4:string\", \"row 5:string\"]"
  wrong: with and without pushdown
  culprit: fillnull
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{1}], row 1_null=[MAX($0) FILTER $2], row 2_null=[MAX($0) FILTER $3], row 3_null=[MAX($0) FILTER $4], row 4_null=[MAX($0) FILTER $5], row 5_null=[MAX($0) FILTER $6])\n    EnumerableCalc(expr#0..1=[{inputs}], expr#2=[CAST($t0):VARCHAR NOT NULL], expr#3=[FLAG(BOTH)], expr#4=[' '], expr#5=['id'], expr#6=[TRIM($t3, $t4, $t5)], expr#7=[1], expr#8=[=($t1, $t7)], expr#9=[2], expr#10=[=($t1, $t9)], expr#11=[3], expr#12=[=($t1, $t11)], expr#13=[4], expr#14=[=($t1, $t13)], expr#15=[5], expr#16=[=($t1, $t15)], value=[$t2], $f10=[$t6], $f11=[$t8], $f12=[$t10], $f13=[$t12], $f14=[$t14], $f15=[$t16])\n      EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{1}], row 1_null=[MAX($0) FILTER $2], row 2_null=[MAX($0) FILTER $3], row 3_null=[MAX($0) FILTER $4], row 4_null=[MAX($0) FILTER $5], row 5_null=[MAX($0) FILTER $6])\n    EnumerableCalc(expr#0..7=[{inputs}], expr#8=[CAST($t0):VARCHAR NOT NULL], expr#9=[FLAG(BOTH)], expr#10=[' '], expr#11=['id'], expr#12=[TRIM($t9, $t10, $t11)], expr#13=[1], expr#14=[=($t7, $t13)], expr#15=[2], expr#16=[=($t7, $t15)], expr#17=[3], expr#18=[=($t7, $t17)], expr#19=[4], expr#20=[=($t7, $t19)], expr#21=[5], expr#22=[=($t7, $t21)], value=[$t8], $f10=[$t12], $f11=[$t14], $f12=[$t16], $f13=[$t18], $f14=[$t20], $f15=[$t22])\n      EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["column:string", "row 1:string", "row 2:string", "row 3:string", "row 4:string", "row 5:string"]]
  extra: [["$f10:string", "row 1_null:string", "row 2_null:string", "row 3_null:string", "row 4_null:string", "row 5_null:string"]]
