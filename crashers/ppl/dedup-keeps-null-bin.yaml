format: 1
language: ppl
same_as: bin-is-never-null
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        big: {type: integer}
    docs:
    - {}
query: source=t | bin big span=1 as x1 | dedup x1
expect:
  columns: [big, x1]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: extra
  message: "wrong with and without pushdown: extra [null, null]"
  wrong: with and without pushdown
  culprit: dedup
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], expr#3=[1], expr#4=[<=($t2, $t3)], proj#0..1=[{exprs}], $condition=[$t4])\n    EnumerableWindow(window#0=[window(partition {1} rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableCalc(expr#0=[{inputs}], expr#1=[1], expr#2=[SPAN_BUCKET($t0, $t1)], big=[$t0], $1=[$t2])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[big]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"big\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], expr#3=[1], expr#4=[<=($t2, $t3)], proj#0..1=[{exprs}], $condition=[$t4])\n    EnumerableWindow(window#0=[window(partition {1} rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableCalc(expr#0..6=[{inputs}], expr#7=[1], expr#8=[SPAN_BUCKET($t0, $t7)], big=[$t0], $1=[$t8])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  extra: [[null, null]]
