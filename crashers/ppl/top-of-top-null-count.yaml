format: 1
language: ppl
title: A top over a pushed top fails on a null count
family:
  traits: [top twice]
  any_symptom: true
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs:
    - {id: 1}
query: source=t | top usenull=false id | top 1 countfield='x3' id | eval x = max(x3)
expect:
  columns: [id, x3, x]
  rows:
  - [1, 1, 1]
finding:
  oracle: error
  symptom: "Error: Cannot convert null to number"
  telling: true
  message: "fails with pushdown: Error: CalciteException: Cannot convert null to long"
  wrong: with pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0..2=[{inputs}], expr#3=[SCALAR_MAX($t1)], proj#0..1=[{exprs}], x=[$t3])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#2304144:LogicalAggregate.NONE.[](input=RelSubset#2304143,group={0},count=COUNT()), RARE_TOP->top 10 id, PROJECT->[id], RARE_TOP->top 1 id, LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"id\":{\"terms\":{\"field\":\"id\",\"size\":10,\"min_doc_count\":1,\"shard_min_doc_count\":0,\"show_term_doc_count_error\":false,\"order\":[{\"_count\":\"desc\"},{\"_key\":\"asc\"}]}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], expr#3=[SCALAR_MAX($t1)], expr#4=[1], expr#5=[<=($t2, $t4)], proj#0..1=[{exprs}], x=[$t3], $condition=[$t5])\n    EnumerableWindow(window#0=[window(order by [1 DESC] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableCalc(expr#0..2=[{inputs}], expr#3=[1:BIGINT], expr#4=[10], expr#5=[<=($t2, $t4)], id=[$t0], $f1=[$t3], $condition=[$t5])\n        EnumerableWindow(window#0=[window(order by [1 DESC] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n          EnumerableAggregate(group=[{0}], count=[COUNT()])\n            EnumerableCalc(expr#0..6=[{inputs}], expr#7=[IS NOT NULL($t0)], proj#0..6=[{exprs}], $condition=[$t7])\n              CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
