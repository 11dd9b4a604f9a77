format: 1
language: ppl
same_as: trendline-then-where-order
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        dbl: {type: integer}
        id: {type: integer}
        "n": {type: integer}
    docs:
    - {dbl: 2, id: 1, n: 1}
    - {dbl: 1, id: 2, n: 1}
query: source=t | sort id | trendline sma(1, dbl) as x3 | trendline sma(1, n) as x6 | fields x*
expect:
  columns: [x3, x6]
  rows:
  - [2.0, 1.0]
  - [1.0, 1.0]
  ordered: true
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: order
  message: "wrong with pushdown: order [1, 1], [2, 1] instead of [2, 1], [1, 1]"
  wrong: with pushdown
  culprit: fields
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..4=[{inputs}], expr#5=[0], expr#6=[>($t2, $t5)], expr#7=[CAST($t4):DOUBLE NOT NULL], expr#8=[/($t3, $t7)], expr#9=[null:NULL], expr#10=[CASE($t6, $t8, $t9)], x3=[$t1], x6=[$t10])\n    EnumerableWindow(window#0=[window(rows between $2 PRECEDING and CURRENT ROW aggs [COUNT(), $SUM0($0), COUNT($0)])], constants=[[0]])\n      EnumerableCalc(expr#0..4=[{inputs}], expr#5=[0], expr#6=[>($t2, $t5)], expr#7=[CAST($t4):DOUBLE NOT NULL], expr#8=[/($t3, $t7)], expr#9=[null:NULL], expr#10=[CASE($t6, $t8, $t9)], expr#11=[IS NOT NULL($t0)], n=[$t0], x3=[$t10], $condition=[$t11])\n        EnumerableWindow(window#0=[window(rows between $2 PRECEDING and CURRENT ROW aggs [COUNT(), $SUM0($1), COUNT($1)])], constants=[[0]])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n, dbl, id], FILTER->IS NOT NULL($1), PROJECT->[n, dbl], SORT->[{\n  \"dbl\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_first\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"exists\":{\"field\":\"dbl\",\"boost\":1.0}},\"_source\":{\"includes\":[\"n\",\"dbl\"]},\"sort\":[{\"dbl\":{\"order\":\"asc\",\"missing\":\"_first\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..4=[{inputs}], expr#5=[0], expr#6=[>($t2, $t5)], expr#7=[CAST($t4):DOUBLE NOT NULL], expr#8=[/($t3, $t7)], expr#9=[null:NULL], expr#10=[CASE($t6, $t8, $t9)], x3=[$t1], x6=[$t10])\n    EnumerableWindow(window#0=[window(rows between $2 PRECEDING and CURRENT ROW aggs [COUNT(), $SUM0($0), COUNT($0)])], constants=[[0]])\n      EnumerableCalc(expr#0..5=[{inputs}], expr#6=[0], expr#7=[>($t3, $t6)], expr#8=[CAST($t5):DOUBLE NOT NULL], expr#9=[/($t4, $t8)], expr#10=[null:NULL], expr#11=[CASE($t7, $t9, $t10)], expr#12=[IS NOT NULL($t0)], n=[$t0], x3=[$t11], $condition=[$t12])\n        EnumerableWindow(window#0=[window(rows between $3 PRECEDING and CURRENT ROW aggs [COUNT(), $SUM0($1), COUNT($1)])], constants=[[0]])\n          EnumerableCalc(expr#0..8=[{inputs}], expr#9=[IS NOT NULL($t1)], proj#0..2=[{exprs}], $condition=[$t9])\n            EnumerableSort(sort0=[$2], dir0=[ASC-nulls-first])\n              CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[2.0, 1.0], [1.0, 1.0]]
  extra: [[1.0, 1.0], [2.0, 1.0]]
