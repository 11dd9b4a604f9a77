format: 1
language: ppl
title: Without pushdown, a grouped streamstats loses a sort that follows a top
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        k: {type: keyword}
    docs:
    - {id: 1, k: a}
    - {id: 2, k: a}
query: source=t | top k, id | sort id | streamstats count(floor(id)) as x1 by id
expect:
  columns: [k, id, count, x1]
  rows:
  - [a, 1, 1, 1]
  - [a, 2, 1, 1]
  ordered: true
finding:
  oracle: pushdown
  symptom: wrong answer without pushdown
  difference: order
  message: "wrong without pushdown: order [\"a\", 2, 1, 1], [\"a\", 1, 1, 1] instead of [\"a\", 1, 1, 1], [\"a\", 2, 1, 1]"
  wrong: without pushdown
  culprit: streamstats
  plan: "EnumerableCalc(expr#0..5=[{inputs}], proj#0..2=[{exprs}], x1=[$t5])\n  CalciteEnumerableTopK(sort0=[$3], dir0=[ASC], fetch=[10000])\n    EnumerableWindow(window#0=[window(partition {1} rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [COUNT($4)])])\n      EnumerableCalc(expr#0..4=[{inputs}], expr#5=[FLOOR($t1)], proj#0..2=[{exprs}], __stream_seq__=[$t4], $4=[$t5])\n        EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n          EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n            EnumerableCalc(expr#0..3=[{inputs}], expr#4=[10], expr#5=[<=($t3, $t4)], proj#0..3=[{exprs}], $condition=[$t5])\n              EnumerableWindow(window#0=[window(order by [2 DESC] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n                CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#761665:LogicalAggregate.NONE.[](input=RelSubset#761664,group={0, 1},count=COUNT())], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"k\":{\"terms\":{\"field\":\"k\",\"missing_bucket\":true,\"missing_order\":\"first\",\"order\":\"asc\"}}},{\"id\":{\"terms\":{\"field\":\"id\",\"missing_bucket\":true,\"missing_order\":\"first\",\"order\":\"asc\"}}}]}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..5=[{inputs}], proj#0..2=[{exprs}], x1=[$t5])\n  EnumerableLimit(fetch=[10000])\n    EnumerableSort(sort0=[$3], dir0=[ASC])\n      EnumerableWindow(window#0=[window(partition {1} rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [COUNT($4)])])\n        EnumerableCalc(expr#0..3=[{inputs}], expr#4=[FLOOR($t1)], proj#0..4=[{exprs}])\n          EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n            EnumerableCalc(expr#0..3=[{inputs}], expr#4=[10], expr#5=[<=($t3, $t4)], k=[$t1], id=[$t0], count=[$t2], $condition=[$t5])\n              EnumerableWindow(window#0=[window(order by [2 DESC] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n                EnumerableAggregate(group=[{0, 1}], count=[COUNT()])\n                  CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[a, 1, 1, 1], [a, 2, 1, 1]]
  extra: [[a, 2, 1, 1], [a, 1, 1, 1]]
