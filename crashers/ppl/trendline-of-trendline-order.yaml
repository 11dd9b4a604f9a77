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
    docs:
    - {id: 2, k: b, n: 1}
    - {id: 1, k: a, n: 1}
query: source=t | sort id | trendline sma(1, n) as x2 | trendline sma(1, x2) as x3 | fields k
expect:
  columns: [k]
  rows:
  - [a]
  - [b]
  ordered: true
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: order
  message: "wrong with pushdown: order \"b\", \"a\" instead of \"a\", \"b\""
  wrong: with pushdown
  culprit: fields
  plan: "EnumerableCalc(expr#0..4=[{inputs}], k=[$t1])\n  EnumerableLimit(fetch=[10000])\n    EnumerableCalc(expr#0..4=[{inputs}], expr#5=[0], expr#6=[>($t2, $t5)], expr#7=[CAST($t4):DOUBLE NOT NULL], expr#8=[/($t3, $t7)], expr#9=[IS NOT NULL($t8)], expr#10=[false], expr#11=[CASE($t6, $t9, $t10)], proj#0..4=[{exprs}], $condition=[$t11])\n      EnumerableWindow(window#0=[window(rows between $2 PRECEDING and CURRENT ROW aggs [COUNT(), $SUM0($0), COUNT($0)])], constants=[[0]])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n, id, k], FILTER->IS NOT NULL($0), PROJECT->[n, k], SORT->[{\n  \"n\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_first\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"exists\":{\"field\":\"n\",\"boost\":1.0}},\"_source\":{\"includes\":[\"n\",\"k\"]},\"sort\":[{\"n\":{\"order\":\"asc\",\"missing\":\"_first\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..5=[{inputs}], expr#6=[0], expr#7=[>($t3, $t6)], expr#8=[CAST($t5):DOUBLE NOT NULL], expr#9=[/($t4, $t8)], expr#10=[IS NOT NULL($t9)], expr#11=[false], expr#12=[CASE($t7, $t10, $t11)], k=[$t2], $condition=[$t12])\n    EnumerableWindow(window#0=[window(rows between $3 PRECEDING and CURRENT ROW aggs [COUNT(), $SUM0($0), COUNT($0)])], constants=[[0]])\n      EnumerableCalc(expr#0..8=[{inputs}], expr#9=[IS NOT NULL($t0)], proj#0..2=[{exprs}], $condition=[$t9])\n        EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [a, b]
  extra: [b, a]
