format: 1
language: ppl
same_as: window-variance-overflows
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        tiny: {type: byte}
    docs:
    - {tiny: 51}
query: source=t | eventstats var_pop(tiny) as x1
expect:
  count: 1
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: [51, -2560] instead of [51, 0]"
  wrong: with and without pushdown
  culprit: eventstats
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..4=[{inputs}], expr#5=[*($t3, $t3)], expr#6=[CAST($t4):DOUBLE NOT NULL], expr#7=[/($t5, $t6)], expr#8=[-($t2, $t7)], expr#9=[/($t8, $t6)], tiny=[$t0], x1=[$t9])\n    EnumerableWindow(window#0=[window(aggs [$SUM0($1), $SUM0($0), COUNT($0)])])\n      EnumerableCalc(expr#0=[{inputs}], expr#1=[*($t0, $t0)], proj#0..1=[{exprs}])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[tiny]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"tiny\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..4=[{inputs}], expr#5=[*($t3, $t3)], expr#6=[CAST($t4):DOUBLE NOT NULL], expr#7=[/($t5, $t6)], expr#8=[-($t2, $t7)], expr#9=[/($t8, $t6)], tiny=[$t0], x1=[$t9])\n    EnumerableWindow(window#0=[window(aggs [$SUM0($1), $SUM0($0), COUNT($0)])])\n      EnumerableCalc(expr#0..6=[{inputs}], expr#7=[*($t0, $t0)], tiny=[$t0], $1=[$t7])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[51, 0.0]]
  extra: [[51, -2560.0]]
