format: 1
language: ppl
same_as: expand-drops-empty-array
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
    docs:
    - {k: ""}
query: source=t | eval x1 = split(k, 'a') | expand x1
expect:
  columns: [k, x1]
  rows:
  - ["", null]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: missing
  message: "wrong with and without pushdown: missing [\"\", null]"
  wrong: with and without pushdown
  culprit: expand
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], k=[$t0], x1=[$t2])\n    EnumerableCorrelate(correlation=[$cor0], joinType=[inner], requiredColumns=[{1}])\n      EnumerableCalc(expr#0=[{inputs}], expr#1=['a'], expr#2=[''], expr#3=[=($t1, $t2)], expr#4=['.'], expr#5=[REGEXP_EXTRACT_ALL($t0, $t4)], expr#6=[SPLIT($t0, $t1)], expr#7=[CASE($t3, $t5, $t6)], k=[$t0], x1=[$t7])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[k]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"k\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n      EnumerableUncollect\n        EnumerableCalc(expr#0=[{inputs}], expr#1=[$cor0], expr#2=[$t1.x1], x1=[$t2])\n          EnumerableValues(tuples=[[{ 0 }]])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], k=[$t0], x1=[$t2])\n    EnumerableCorrelate(correlation=[$cor0], joinType=[inner], requiredColumns=[{1}])\n      EnumerableCalc(expr#0..6=[{inputs}], expr#7=['a'], expr#8=[''], expr#9=[=($t7, $t8)], expr#10=['.'], expr#11=[REGEXP_EXTRACT_ALL($t0, $t10)], expr#12=[SPLIT($t0, $t7)], expr#13=[CASE($t9, $t11, $t12)], k=[$t0], x1=[$t13])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableUncollect\n        EnumerableCalc(expr#0=[{inputs}], expr#1=[$cor0], expr#2=[$t1.x1], x1=[$t2])\n          EnumerableValues(tuples=[[{ 0 }]])\n"
  missing: [["", null]]
