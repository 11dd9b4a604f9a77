format: 1
language: ppl
title: expand drops the row of an empty array, which the manual says it keeps
family:
  traits: [expand, split]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
    docs:
    - {k: a}
query: source=t | eval x4 = split(substring(k, 2), 'a') | expand x4
expect:
  columns: [k, x4]
  rows:
  - [a, null]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: missing
  message: "wrong with and without pushdown: missing [\"a\", null]"
  wrong: with and without pushdown
  culprit: expand
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], k=[$t0], x4=[$t2])\n    EnumerableCorrelate(correlation=[$cor0], joinType=[inner], requiredColumns=[{1}])\n      EnumerableCalc(expr#0=[{inputs}], expr#1=['a'], expr#2=[''], expr#3=[=($t1, $t2)], expr#4=[2], expr#5=[SUBSTRING($t0, $t4)], expr#6=['.'], expr#7=[REGEXP_EXTRACT_ALL($t5, $t6)], expr#8=[SPLIT($t5, $t1)], expr#9=[CASE($t3, $t7, $t8)], k=[$t0], x4=[$t9])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[k]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"k\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n      EnumerableUncollect\n        EnumerableCalc(expr#0=[{inputs}], expr#1=[$cor0], expr#2=[$t1.x4], x4=[$t2])\n          EnumerableValues(tuples=[[{ 0 }]])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], k=[$t0], x4=[$t2])\n    EnumerableCorrelate(correlation=[$cor0], joinType=[inner], requiredColumns=[{1}])\n      EnumerableCalc(expr#0..6=[{inputs}], expr#7=['a'], expr#8=[''], expr#9=[=($t7, $t8)], expr#10=[2], expr#11=[SUBSTRING($t0, $t10)], expr#12=['.'], expr#13=[REGEXP_EXTRACT_ALL($t11, $t12)], expr#14=[SPLIT($t11, $t7)], expr#15=[CASE($t9, $t13, $t14)], k=[$t0], x4=[$t15])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableUncollect\n        EnumerableCalc(expr#0=[{inputs}], expr#1=[$cor0], expr#2=[$t1.x4], x4=[$t2])\n          EnumerableValues(tuples=[[{ 0 }]])\n"
  missing: [[a, null]]
