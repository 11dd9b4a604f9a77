format: 1
language: ppl
title: A weighted moving average of integers wraps around
family:
  traits: [extreme number, trendline]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        ref: {type: integer}
    docs:
    - {ref: 2}
    - {ref: 2147483646}
query: source=t | trendline wma(2, ref) as x2
expect:
  count: 2
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: [2147483646, -0.6666666666666666] instead of [2147483646, 1.4316557646666667e+09]"
  wrong: with and without pushdown
  culprit: trendline
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..3=[{inputs}], expr#4=[1], expr#5=[>($t1, $t4)], expr#6=[2], expr#7=[*($t3, $t6)], expr#8=[+($t2, $t7)], expr#9=[3.0E0:DOUBLE], expr#10=[/($t8, $t9)], expr#11=[null:NULL], expr#12=[CASE($t5, $t10, $t11)], ref=[$t0], x2=[$t12])\n    EnumerableWindow(window#0=[window(rows between $1 PRECEDING and CURRENT ROW aggs [COUNT(), NTH_VALUE($0, $1), NTH_VALUE($0, $2)])], constants=[[1, 2]])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[ref], FILTER->IS NOT NULL($0)], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"exists\":{\"field\":\"ref\",\"boost\":1.0}},\"_source\":{\"includes\":[\"ref\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..3=[{inputs}], expr#4=[1], expr#5=[>($t1, $t4)], expr#6=[2], expr#7=[*($t3, $t6)], expr#8=[+($t2, $t7)], expr#9=[3.0E0:DOUBLE], expr#10=[/($t8, $t9)], expr#11=[null:NULL], expr#12=[CASE($t5, $t10, $t11)], ref=[$t0], x2=[$t12])\n    EnumerableWindow(window#0=[window(rows between $1 PRECEDING and CURRENT ROW aggs [COUNT(), NTH_VALUE($0, $1), NTH_VALUE($0, $2)])], constants=[[1, 2]])\n      EnumerableCalc(expr#0..6=[{inputs}], expr#7=[IS NOT NULL($t0)], ref=[$t0], $condition=[$t7])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[2147483646, 1.4316557646666667e+09]]
  extra: [[2147483646, -0.6666666666666666]]
