format: 1
language: ppl
title: With pushdown, a where after trendline changes the order
family:
  traits: [sort, trendline]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        fl: {type: integer}
        id: {type: integer}
        k: {type: keyword}
    docs:
    - {fl: 2, id: 1, k: "(a)"}
    - {fl: 1, id: 2, k: "a.b"}
query: source=t | sort id | trendline sma(1, fl) as x1 | where like(k, '_%_') | fields x1
expect:
  columns: [x1]
  rows:
  - [2.0]
  - [1.0]
  ordered: true
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: order
  message: "wrong with pushdown: order 1, 2 instead of 2, 1"
  wrong: with pushdown
  culprit: fields
  plan: "EnumerableCalc(expr#0..4=[{inputs}], expr#5=[0], expr#6=[>($t2, $t5)], expr#7=[CAST($t4):DOUBLE NOT NULL], expr#8=[/($t3, $t7)], expr#9=[null:NULL], expr#10=[CASE($t6, $t8, $t9)], x1=[$t10])\n  EnumerableLimit(fetch=[10000])\n    EnumerableCalc(expr#0..4=[{inputs}], expr#5=['__%':VARCHAR], expr#6=['\\'], expr#7=[ILIKE($t1, $t5, $t6)], proj#0..4=[{exprs}], $condition=[$t7])\n      EnumerableWindow(window#0=[window(rows between $2 PRECEDING and CURRENT ROW aggs [COUNT(), $SUM0($0), COUNT($0)])], constants=[[0]])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[fl, id, k], FILTER->IS NOT NULL($0), PROJECT->[fl, k], SORT->[{\n  \"fl\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_first\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"exists\":{\"field\":\"fl\",\"boost\":1.0}},\"_source\":{\"includes\":[\"fl\",\"k\"]},\"sort\":[{\"fl\":{\"order\":\"asc\",\"missing\":\"_first\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..5=[{inputs}], expr#6=[0], expr#7=[>($t3, $t6)], expr#8=[CAST($t5):DOUBLE NOT NULL], expr#9=[/($t4, $t8)], expr#10=[null:NULL], expr#11=[CASE($t7, $t9, $t10)], expr#12=['__%':VARCHAR], expr#13=['\\'], expr#14=[ILIKE($t2, $t12, $t13)], x1=[$t11], $condition=[$t14])\n    EnumerableWindow(window#0=[window(rows between $3 PRECEDING and CURRENT ROW aggs [COUNT(), $SUM0($0), COUNT($0)])], constants=[[0]])\n      EnumerableCalc(expr#0..8=[{inputs}], expr#9=[IS NOT NULL($t0)], proj#0..2=[{exprs}], $condition=[$t9])\n        EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [2.0, 1.0]
  extra: [1.0, 2.0]
