format: 1
language: ppl
title: With pushdown, the count of a moving average is 0
family:
  traits: [stats, trendline]
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        k: {type: keyword}
        n2: {type: integer}
    docs:
    - {id: 1, n2: 1}
    - {id: 2, n2: 2}
    - {id: 3, k: a, n2: 1}
query: source=t | trendline sort id sma(3, n2) as x1 | stats bucket_nullable=false count(x1) as x3 by k
expect:
  columns: [k, x3]
  rows:
  - [a, 1]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [\"a\", 0] instead of [\"a\", 1]"
  wrong: with pushdown
  culprit: stats
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], x3=[$t1], k=[$t0])\n    EnumerableAggregate(group=[{0}], x3=[COUNT($1)])\n      EnumerableCalc(expr#0..4=[{inputs}], expr#5=[2], expr#6=[>($t2, $t5)], expr#7=[CAST($t4):DOUBLE NOT NULL], expr#8=[/($t3, $t7)], expr#9=[null:NULL], expr#10=[CASE($t6, $t8, $t9)], expr#11=[IS NOT NULL($t1)], k=[$t1], x1=[$t10], $condition=[$t11])\n        EnumerableWindow(window#0=[window(rows between $2 PRECEDING and CURRENT ROW aggs [COUNT(), $SUM0($0), COUNT($0)])], constants=[[2]])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n2, id, k], FILTER->IS NOT NULL($0), PROJECT->[n2, k], SORT->[{\n  \"n2\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"exists\":{\"field\":\"n2\",\"boost\":1.0}},\"_source\":{\"includes\":[\"n2\",\"k\"]},\"sort\":[{\"n2\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], x3=[$t1], k=[$t0])\n    EnumerableAggregate(group=[{1}], x3=[COUNT($2)])\n      EnumerableCalc(expr#0..5=[{inputs}], expr#6=[2], expr#7=[>($t3, $t6)], expr#8=[CAST($t5):DOUBLE NOT NULL], expr#9=[/($t4, $t8)], expr#10=[null:NULL], expr#11=[CASE($t7, $t9, $t10)], expr#12=[IS NOT NULL($t2)], id=[$t1], k=[$t2], x1=[$t11], $condition=[$t12])\n        EnumerableWindow(window#0=[window(rows between $3 PRECEDING and CURRENT ROW aggs [COUNT(), $SUM0($0), COUNT($0)])], constants=[[2]])\n          EnumerableCalc(expr#0..8=[{inputs}], expr#9=[IS NOT NULL($t0)], proj#0..2=[{exprs}], $condition=[$t9])\n            EnumerableSort(sort0=[$1], dir0=[ASC])\n              CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[a, 1]]
  extra: [[a, 0]]
