format: 1
language: ppl
title: With bucket_nullable=false, a sliding window gives a row without a key 0, not null
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k2: {type: keyword}
    docs:
    - {}
query: source=t | streamstats bucket_nullable=false window=1 count() as x1 by k2
expect:
  columns: [k2, x1]
  rows:
  - [null, null]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: [null, 0] instead of [null, null]"
  wrong: with and without pushdown
  culprit: streamstats
  plan: "EnumerableCalc(expr#0..4=[{inputs}], expr#5=[IS NULL($t4)], expr#6=[0:BIGINT], expr#7=[CASE($t5, $t6, $t4)], k2=[$t0], x1=[$t7])\n  CalciteEnumerableTopK(sort0=[$1], dir0=[ASC], fetch=[10000])\n    EnumerableHashJoin(condition=[AND(=($1, $3), IS NOT DISTINCT FROM($0, $2))], joinType=[left])\n      EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[k2]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"k2\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n      EnumerableCalc(expr#0..4=[{inputs}], expr#5=[IS NOT NULL($t4)], expr#6=[0], expr#7=[CASE($t5, $t4, $t6)], proj#0..1=[{exprs}], x1=[$t7])\n        EnumerableNestedLoopJoin(condition=[AND(IS NOT DISTINCT FROM($0, $2), IS NOT DISTINCT FROM($1, $3))], joinType=[left])\n          EnumerableAggregate(group=[{0, 1}])\n            EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n              CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[k2]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"k2\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n          EnumerableAggregate(group=[{0, 1}], x1=[COUNT()])\n            EnumerableHashJoin(condition=[AND(=($0, $2), >=($3, $1), <=($3, $1))], joinType=[inner])\n              EnumerableAggregate(group=[{0, 1}])\n                EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n                  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[k2]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"k2\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n              EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n                CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[k2]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"k2\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..4=[{inputs}], expr#5=[IS NULL($t4)], expr#6=[0:BIGINT], expr#7=[CASE($t5, $t6, $t4)], k2=[$t0], x1=[$t7])\n  EnumerableLimit(fetch=[10000])\n    EnumerableHashJoin(condition=[AND(=($1, $3), IS NOT DISTINCT FROM($0, $2))], joinType=[left])\n      EnumerableSort(sort0=[$1], dir0=[ASC])\n        EnumerableCalc(expr#0..7=[{inputs}], k2=[$t0], $1=[$t7])\n          EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableCalc(expr#0..4=[{inputs}], expr#5=[IS NOT NULL($t4)], expr#6=[0], expr#7=[CASE($t5, $t4, $t6)], proj#0..1=[{exprs}], x1=[$t7])\n        EnumerableNestedLoopJoin(condition=[AND(IS NOT DISTINCT FROM($0, $2), IS NOT DISTINCT FROM($1, $3))], joinType=[left])\n          EnumerableAggregate(group=[{0, 7}])\n            EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n              CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n          EnumerableAggregate(group=[{0, 1}], x1=[COUNT()])\n            EnumerableHashJoin(condition=[AND(=($0, $2), >=($3, $1), <=($3, $1))], joinType=[inner])\n              EnumerableAggregate(group=[{0, 7}])\n                EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n                  CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n              EnumerableCalc(expr#0..7=[{inputs}], k2=[$t0], $1=[$t7])\n                EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n                  CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[null, null]]
  extra: [[null, 0]]
