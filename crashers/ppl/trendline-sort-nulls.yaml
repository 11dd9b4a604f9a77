format: 1
language: ppl
title: trendline sorts nulls to the wrong end
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        m: {type: integer}
        "n": {type: integer}
    docs:
    - {m: 1, n: 1}
    - {n: 2}
query: source=t | trendline sort m sma(1, n) as x
expect:
  columns: [m, n, x]
  rows:
  - [null, 2, 2.0]
  - [1, 1, 1.0]
  ordered: true
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: order
  message: "wrong with and without pushdown: order [1, 1, 1], [null, 2, 2] instead of [null, 2, 2], [1, 1, 1]"
  wrong: with and without pushdown
  culprit: trendline
  plan: "EnumerableCalc(expr#0..4=[{inputs}], expr#5=[0], expr#6=[>($t2, $t5)], expr#7=[CAST($t4):DOUBLE NOT NULL], expr#8=[/($t3, $t7)], expr#9=[null:NULL], expr#10=[CASE($t6, $t8, $t9)], proj#0..1=[{exprs}], x=[$t10])\n  EnumerableLimit(fetch=[10000])\n    EnumerableWindow(window#0=[window(rows between $2 PRECEDING and CURRENT ROW aggs [COUNT(), $SUM0($1), COUNT($1)])], constants=[[0]])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[m, n], SORT->[{\n  \"m\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}], FILTER->IS NOT NULL($1)], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"exists\":{\"field\":\"n\",\"boost\":1.0}},\"_source\":{\"includes\":[\"m\",\"n\"]},\"sort\":[{\"m\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..4=[{inputs}], expr#5=[0], expr#6=[>($t2, $t5)], expr#7=[CAST($t4):DOUBLE NOT NULL], expr#8=[/($t3, $t7)], expr#9=[null:NULL], expr#10=[CASE($t6, $t8, $t9)], proj#0..1=[{exprs}], x=[$t10])\n    EnumerableWindow(window#0=[window(rows between $2 PRECEDING and CURRENT ROW aggs [COUNT(), $SUM0($1), COUNT($1)])], constants=[[0]])\n      EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NOT NULL($t1)], proj#0..1=[{exprs}], $condition=[$t8])\n        EnumerableSort(sort0=[$0], dir0=[ASC])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[null, 2, 2.0], [1, 1, 1.0]]
  extra: [[1, 1, 1.0], [null, 2, 2.0]]
