format: 1
language: ppl
title: With pushdown, a correlated subsearch beside an overwritten field finds nothing
family:
  traits: [computed, correlated]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        big: {type: integer}
        id: {type: integer}
        "n": {type: integer}
    docs:
    - {big: 1, id: 1}
    - {big: 2, id: 2, n: 2}
  u:
    mappings:
      properties:
        big: {type: integer}
        id: {type: integer}
        "n": {type: integer}
    docs:
    - {id: 1, n: 1}
query: source=t | eval big = isnull(n), x3 = [ source=u | where id = 1 | rename n as x1 | where x1 != n | stats max(x1) as x2 ]
expect:
  columns: [big, id, n, x3]
  rows:
  - [true, 1, null, null]
  - [false, 2, 2, 1]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [false, 2, 2, null] instead of [false, 2, 2, 1]"
  wrong: with pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0..4=[{inputs}], proj#0..2=[{exprs}], x2=[$t4])\n  EnumerableLimit(fetch=[10000])\n    EnumerableMergeJoin(condition=[=($0, $3)], joinType=[left])\n      EnumerableCalc(expr#0..1=[{inputs}], expr#2=[IS NULL($t0)], proj#0..2=[{exprs}])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n, id], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\",\"id\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n      EnumerableSort(sort0=[$0], dir0=[ASC])\n        EnumerableAggregate(group=[{1}], x2=[MAX($0)])\n          EnumerableNestedLoopJoin(condition=[<>($0, $1)], joinType=[inner])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[n, id], FILTER->=($1, 1), PROJECT->[n]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"term\":{\"id\":{\"value\":1,\"boost\":1.0}}},\"_source\":{\"includes\":[\"n\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#680357:LogicalAggregate.NONE.[](input=RelSubset#680356,group={0})], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"n\":{\"terms\":{\"field\":\"n\",\"missing_bucket\":true,\"missing_order\":\"first\",\"order\":\"asc\"}}}]}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..4=[{inputs}], proj#0..2=[{exprs}], x2=[$t4])\n  EnumerableLimit(fetch=[10000])\n    EnumerableHashJoin(condition=[=($0, $3)], joinType=[left])\n      EnumerableCalc(expr#0..8=[{inputs}], expr#9=[IS NULL($t1)], n=[$t1], id=[$t2], big=[$t9])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableAggregate(group=[{1}], x2=[MAX($0)])\n        EnumerableNestedLoopJoin(condition=[<>($0, $1)], joinType=[inner])\n          EnumerableCalc(expr#0..8=[{inputs}], expr#9=[1], expr#10=[=($t2, $t9)], x1=[$t1], $condition=[$t10])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n          EnumerableAggregate(group=[{1}])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[false, 2, 2, 1]]
  extra: [[false, 2, 2, null]]
