format: 1
language: ppl
title: isblank takes only spaces for white space
family:
  traits: [isempty]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  s:
    mappings:
      properties:
        x1: {type: keyword}
    docs:
    - {x1: "\n"}
query: source=s | eval x3 = isblank(x1)
expect:
  columns: [x1, x3]
  rows:
  - ["\n", true]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: [\"\\n\", false] instead of [\"\\n\", true]"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[IS NULL($t0)], expr#2=[FLAG(BOTH)], expr#3=[' '], expr#4=[TRIM($t2, $t3, $t0)], expr#5=[CHAR_LENGTH($t4)], expr#6=[0], expr#7=[=($t5, $t6)], expr#8=[OR($t1, $t7)], x1=[$t0], x3=[$t8])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, s]], PushDownContext=[[PROJECT->[x1], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"x1\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[IS NULL($t0)], expr#8=[FLAG(BOTH)], expr#9=[' '], expr#10=[TRIM($t8, $t9, $t0)], expr#11=[CHAR_LENGTH($t10)], expr#12=[0], expr#13=[=($t11, $t12)], expr#14=[OR($t7, $t13)], x1=[$t0], x3=[$t14])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, s]])\n"
  missing: [["\n", true]]
  extra: [["\n", false]]
