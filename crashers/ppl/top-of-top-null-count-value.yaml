format: 1
language: ppl
same_as: top-of-top-null-count
family:
  traits: [top twice]
  any_symptom: true
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs:
    - {id: 1}
query: source=t | top usenull=false id | top countfield='x1' id
expect:
  columns: [id, x1]
  rows:
  - [1, 1]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [1, null] instead of [1, 1]"
  wrong: with pushdown
  culprit: top
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#1357697:LogicalAggregate.NONE.[](input=RelSubset#1357696,group={0},count=COUNT()), RARE_TOP->top 10 id, PROJECT->[id], RARE_TOP->top 10 id, PROJECT->[id, x1], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"id\":{\"terms\":{\"field\":\"id\",\"size\":10,\"min_doc_count\":1,\"shard_min_doc_count\":0,\"show_term_doc_count_error\":false,\"order\":[{\"_count\":\"desc\"},{\"_key\":\"asc\"}]}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], expr#3=[10], expr#4=[<=($t2, $t3)], proj#0..1=[{exprs}], $condition=[$t4])\n    EnumerableWindow(window#0=[window(order by [1 DESC] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableCalc(expr#0..2=[{inputs}], expr#3=[1:BIGINT], expr#4=[10], expr#5=[<=($t2, $t4)], id=[$t0], $f1=[$t3], $condition=[$t5])\n        EnumerableWindow(window#0=[window(order by [1 DESC] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n          EnumerableAggregate(group=[{0}], count=[COUNT()])\n            EnumerableCalc(expr#0..6=[{inputs}], expr#7=[IS NOT NULL($t0)], proj#0..6=[{exprs}], $condition=[$t7])\n              CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[1, 1]]
  extra: [[1, null]]
