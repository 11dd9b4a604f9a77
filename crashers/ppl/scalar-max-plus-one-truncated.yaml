format: 1
language: ppl
same_as: scalar-max-untyped
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        fl: {type: double}
    docs:
    - {fl: 28.5}
query: source=t | eval x1 = max(fl) + 1
expect:
  columns: [fl, x1]
  rows:
  - [28.5, 29.5]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: [28.5, 29] instead of [28.5, 29.5]"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[SCALAR_MAX($t0)], expr#2=[SAFE_CAST($t1)], expr#3=[1.0E0:DOUBLE], expr#4=[+($t2, $t3)], fl=[$t0], x1=[$t4])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[fl], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"fl\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[SCALAR_MAX($t0)], expr#8=[SAFE_CAST($t7)], expr#9=[1.0E0:DOUBLE], expr#10=[+($t8, $t9)], fl=[$t0], x1=[$t10])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[28.5, 29.5]]
  extra: [[28.5, 29.0]]
