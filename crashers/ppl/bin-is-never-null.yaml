format: 1
language: ppl
title: The planner takes the result of bin for never null
family:
  traits: [bin, computed null]
  any_symptom: true
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        n2: {type: integer}
    docs:
    - {}
query: source=t | bin n2 span=1 as x7 | eval x = x7 = 'a'
expect:
  columns: [n2, x7, x]
  rows:
  - [null, null, null]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: [null, null, false] instead of [null, null, null]"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[1], expr#2=[SPAN_BUCKET($t0, $t1)], expr#3=['a'], expr#4=[=($t2, $t3)], n2=[$t0], x7=[$t2], x=[$t4])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n2], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n2\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[1], expr#8=[SPAN_BUCKET($t0, $t7)], expr#9=['a'], expr#10=[=($t8, $t9)], n2=[$t0], x7=[$t8], x=[$t10])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[null, null, null]]
  extra: [[null, null, false]]
