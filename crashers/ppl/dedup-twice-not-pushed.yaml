format: 1
language: ppl
title: A second dedup that keeps empty keys stops the first from being pushed down
family:
  traits: [dedup twice]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | dedup id | dedup id keepempty=true
expect:
  columns: [id]
  rows: []
finding:
  oracle: shape
  symptom: lost pushdown of AGGREGATION
  message: "not pushed: AGGREGATION"
  culprit: dedup
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], expr#3=[IS NULL($t0)], expr#4=[1], expr#5=[<=($t2, $t4)], expr#6=[OR($t3, $t5)], id=[$t0], $condition=[$t6])\n    EnumerableWindow(window#0=[window(partition {0} rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableCalc(expr#0..1=[{inputs}], expr#2=[1], expr#3=[<=($t1, $t2)], proj#0..1=[{exprs}], $condition=[$t3])\n        EnumerableWindow(window#0=[window(partition {0} rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id], FILTER->IS NOT NULL($0)], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"exists\":{\"field\":\"id\",\"boost\":1.0}},\"_source\":{\"includes\":[\"id\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..8=[{inputs}], expr#9=[IS NULL($t0)], expr#10=[1], expr#11=[<=($t8, $t10)], expr#12=[OR($t9, $t11)], id=[$t0], $condition=[$t12])\n    EnumerableWindow(window#0=[window(partition {0} rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableCalc(expr#0..7=[{inputs}], expr#8=[1], expr#9=[<=($t7, $t8)], proj#0..7=[{exprs}], $condition=[$t9])\n        EnumerableWindow(window#0=[window(partition {0} rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n          EnumerableCalc(expr#0..6=[{inputs}], expr#7=[IS NOT NULL($t0)], proj#0..6=[{exprs}], $condition=[$t7])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
