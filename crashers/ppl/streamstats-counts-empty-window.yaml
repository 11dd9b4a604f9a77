format: 1
language: ppl
title: count() gives 1 for an empty window of a grouped streamstats
fails_on: [opensearch-3.8]
passes_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        n2: {type: integer}
    docs:
    - {n2: 1}
query: source=t | streamstats current=false window=1 count() as x3 by n2
expect:
  columns: [n2, x3]
  rows:
  - [1, 0]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: [1, 1] instead of [1, 0]"
  wrong: with and without pushdown
  culprit: streamstats
  plan: "EnumerableCalc(expr#0..8=[{inputs}], n2=[$t0], x3=[$t8])\n  CalciteEnumerableTopK(sort0=[$7], dir0=[ASC], fetch=[10000])\n    EnumerableAggregate(group=[{0, 1, 2, 3, 4, 5, 6, 7}], x3=[COUNT()])\n      EnumerableHashJoin(condition=[AND(IS NOT DISTINCT FROM($0, $9), >=($8, -($7, 1)), <=($8, -($7, 1)))], joinType=[left])\n        EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n        EnumerableCalc(expr#0..1=[{inputs}], __r_seq__=[$t1], __r_n2__=[$t0])\n          EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n2]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n2\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..8=[{inputs}], n2=[$t0], x3=[$t8])\n  EnumerableLimit(fetch=[10000])\n    EnumerableSort(sort0=[$7], dir0=[ASC])\n      EnumerableAggregate(group=[{0, 1, 2, 3, 4, 5, 6, 7}], x3=[COUNT()])\n        EnumerableHashJoin(condition=[AND(IS NOT DISTINCT FROM($0, $9), >=($8, -($7, 1)), <=($8, -($7, 1)))], joinType=[left])\n          EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n          EnumerableCalc(expr#0..7=[{inputs}], __r_seq__=[$t7], __r_n2__=[$t0])\n            EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n              CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[1, 0]]
  extra: [[1, 1]]
