format: 1
language: ppl
same_as: reset-with-window-after-sort
fails_on: [opensearch-3.8]
passes_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        dbl: {type: integer}
        id: {type: integer}
        k: {type: keyword}
    docs:
    - {dbl: 2, id: 1, k: a}
    - {dbl: 1, id: 2, k: b}
query: source=t | sort id | trendline sma(1, dbl) as x1 | streamstats window=1 count(x1) as x3 by k
expect:
  columns: [dbl, id, k, x1, x3]
  rows:
  - [2, 1, a, 2.0, 1]
  - [1, 2, b, 1.0, 1]
  ordered: true
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [2, 1, \"a\", 2, 0], [1, 2, \"b\", 1, 0] instead of [2, 1, \"a\", 2, 1], [1, 2, \"b\", 1, 1]"
  wrong: with pushdown
  culprit: streamstats
  plan: "EnumerableCalc(expr#0..11=[{inputs}], proj#0..2=[{exprs}], x1=[$t9], x3=[$t11])\n  CalciteEnumerableTopK(sort0=[$10], dir0=[ASC], fetch=[10000])\n    EnumerableAggregate(group=[{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}], x3=[COUNT($13)])\n      EnumerableHashJoin(condition=[AND(IS NOT DISTINCT FROM($2, $12), >=($11, $10), <=($11, $10))], joinType=[left])\n        EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n          EnumerableCalc(expr#0..11=[{inputs}], expr#12=[0], expr#13=[>($t9, $t12)], expr#14=[CAST($t11):DOUBLE NOT NULL], expr#15=[/($t10, $t14)], expr#16=[null:NULL], expr#17=[CASE($t13, $t15, $t16)], proj#0..8=[{exprs}], x1=[$t17])\n            EnumerableWindow(window#0=[window(rows between $9 PRECEDING and CURRENT ROW aggs [COUNT(), $SUM0($0), COUNT($0)])], constants=[[0]])\n              CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[SORT->[{\n  \"id\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_first\"\n  }\n}], FILTER->IS NOT NULL($0)], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"exists\":{\"field\":\"dbl\",\"boost\":1.0}},\"sort\":[{\"id\":{\"order\":\"asc\",\"missing\":\"_first\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n        EnumerableCalc(expr#0..5=[{inputs}], expr#6=[0], expr#7=[>($t2, $t6)], expr#8=[CAST($t4):DOUBLE NOT NULL], expr#9=[/($t3, $t8)], expr#10=[null:NULL], expr#11=[CASE($t7, $t9, $t10)], __r_seq__=[$t5], __r_k__=[$t1], __r_x1__=[$t11])\n          EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n            EnumerableWindow(window#0=[window(rows between $2 PRECEDING and CURRENT ROW aggs [COUNT(), $SUM0($0), COUNT($0)])], constants=[[0]])\n              CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[dbl, id, k], FILTER->IS NOT NULL($0), PROJECT->[dbl, k], SORT->[{\n  \"dbl\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_first\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"exists\":{\"field\":\"dbl\",\"boost\":1.0}},\"_source\":{\"includes\":[\"dbl\",\"k\"]},\"sort\":[{\"dbl\":{\"order\":\"asc\",\"missing\":\"_first\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..11=[{inputs}], proj#0..2=[{exprs}], x1=[$t9], x3=[$t11])\n  EnumerableLimit(fetch=[10000])\n    EnumerableSort(sort0=[$10], dir0=[ASC])\n      EnumerableAggregate(group=[{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}], x3=[COUNT($13)])\n        EnumerableHashJoin(condition=[AND(IS NOT DISTINCT FROM($2, $12), >=($11, $10), <=($11, $10))], joinType=[left])\n          EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n            EnumerableCalc(expr#0..11=[{inputs}], expr#12=[0], expr#13=[>($t9, $t12)], expr#14=[CAST($t11):DOUBLE NOT NULL], expr#15=[/($t10, $t14)], expr#16=[null:NULL], expr#17=[CASE($t13, $t15, $t16)], proj#0..8=[{exprs}], x1=[$t17])\n              EnumerableWindow(window#0=[window(rows between $9 PRECEDING and CURRENT ROW aggs [COUNT(), $SUM0($0), COUNT($0)])], constants=[[0]])\n                EnumerableCalc(expr#0..8=[{inputs}], expr#9=[IS NOT NULL($t0)], proj#0..8=[{exprs}], $condition=[$t9])\n                  EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n                    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n          EnumerableCalc(expr#0..6=[{inputs}], expr#7=[0], expr#8=[>($t3, $t7)], expr#9=[CAST($t5):DOUBLE NOT NULL], expr#10=[/($t4, $t9)], expr#11=[null:NULL], expr#12=[CASE($t8, $t10, $t11)], __r_seq__=[$t6], __r_k__=[$t2], __r_x1__=[$t12])\n            EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n              EnumerableWindow(window#0=[window(rows between $3 PRECEDING and CURRENT ROW aggs [COUNT(), $SUM0($0), COUNT($0)])], constants=[[0]])\n                EnumerableCalc(expr#0..8=[{inputs}], expr#9=[IS NOT NULL($t0)], proj#0..2=[{exprs}], $condition=[$t9])\n                  EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n                    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[2, 1, a, 2.0, 1], [1, 2, b, 1.0, 1]]
  extra: [[2, 1, a, 2.0, 0], [1, 2, b, 1.0, 0]]
