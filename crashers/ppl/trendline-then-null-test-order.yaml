format: 1
language: ppl
same_as: trendline-then-where-order
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        k: {type: keyword}
        "n": {type: integer}
        tod: {type: keyword}
    docs:
    - {id: 2, n: 1, tod: a}
    - {id: 1, n: 1}
query: source=t | sort id | trendline sma(1, n) as x1 | where isnull(k) | fields - id
expect:
  columns: [k, n, tod, x1]
  rows:
  - [null, 1, null, 1.0]
  - [null, 1, a, 1.0]
  ordered: true
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: order
  message: "wrong with pushdown: order [null, 1, \"a\", 1], [null, 1, null, 1] instead of [null, 1, null, 1], [null, 1, \"a\", 1]"
  wrong: with pushdown
  culprit: fields
  plan: "EnumerableCalc(expr#0..5=[{inputs}], expr#6=[0], expr#7=[>($t3, $t6)], expr#8=[CAST($t5):DOUBLE NOT NULL], expr#9=[/($t4, $t8)], expr#10=[null:NULL], expr#11=[CASE($t7, $t9, $t10)], proj#0..2=[{exprs}], x1=[$t11])\n  EnumerableLimit(fetch=[10000])\n    EnumerableCalc(expr#0..5=[{inputs}], expr#6=[IS NULL($t1)], proj#0..5=[{exprs}], $condition=[$t6])\n      EnumerableWindow(window#0=[window(rows between $3 PRECEDING and CURRENT ROW aggs [COUNT(), $SUM0($2), COUNT($2)])], constants=[[0]])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[tod, id, k, n], FILTER->IS NOT NULL($3), PROJECT->[tod, k, n], SORT->[{\n  \"k\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_first\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"exists\":{\"field\":\"n\",\"boost\":1.0}},\"_source\":{\"includes\":[\"tod\",\"k\",\"n\"]},\"sort\":[{\"k\":{\"order\":\"asc\",\"missing\":\"_first\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[0], expr#8=[>($t4, $t7)], expr#9=[CAST($t6):DOUBLE NOT NULL], expr#10=[/($t5, $t9)], expr#11=[null:NULL], expr#12=[CASE($t8, $t10, $t11)], expr#13=[IS NULL($t2)], tod=[$t0], k=[$t2], n=[$t3], x1=[$t12], $condition=[$t13])\n    EnumerableWindow(window#0=[window(rows between $4 PRECEDING and CURRENT ROW aggs [COUNT(), $SUM0($3), COUNT($3)])], constants=[[0]])\n      EnumerableCalc(expr#0..9=[{inputs}], expr#10=[IS NOT NULL($t3)], proj#0..3=[{exprs}], $condition=[$t10])\n        EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[null, 1, null, 1.0], [null, 1, a, 1.0]]
  extra: [[null, 1, a, 1.0], [null, 1, null, 1.0]]
