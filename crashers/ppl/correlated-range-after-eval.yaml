format: 1
language: ppl
same_as: correlated-beside-overwrite
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        js: {type: keyword}
        k: {type: keyword}
    docs:
    - {js: b, k: "日本"}
    - {js: a, k: z}
    - {js: b, k: null}
query: source=t | eval x1 = isnull(js), x4 = [ source=t | where k = 'z' | rename js as x2 | where x2 < js | stats max(x2) as x3 ]
expect:
  columns: [js, k, x1, x4]
  rows:
  - [b, "日本", false, a]
  - [a, z, false, null]
  - [b, null, false, a]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [\"b\", null, false, null] instead of [\"b\", null, false, \"a\"]"
  wrong: with pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0..4=[{inputs}], proj#0..2=[{exprs}], x3=[$t4])\n  EnumerableLimit(fetch=[10000])\n    EnumerableMergeJoin(condition=[=($0, $3)], joinType=[left])\n      EnumerableCalc(expr#0..1=[{inputs}], expr#2=[IS NULL($t0)], proj#0..2=[{exprs}])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[js, k], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"js\",\"k\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n      EnumerableSort(sort0=[$0], dir0=[ASC])\n        EnumerableAggregate(group=[{1}], x3=[MAX($0)])\n          EnumerableNestedLoopJoin(condition=[<($0, $1)], joinType=[inner])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[js, k], FILTER->=($1, 'z'), PROJECT->[js]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"term\":{\"k\":{\"value\":\"z\",\"boost\":1.0}}},\"_source\":{\"includes\":[\"js\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#2612696:LogicalAggregate.NONE.[](input=RelSubset#2612695,group={0})], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"js\":{\"terms\":{\"field\":\"js\",\"missing_bucket\":true,\"missing_order\":\"first\",\"order\":\"asc\"}}}]}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..4=[{inputs}], proj#0..2=[{exprs}], x3=[$t4])\n  EnumerableLimit(fetch=[10000])\n    EnumerableHashJoin(condition=[=($0, $3)], joinType=[left])\n      EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NULL($t0)], proj#0..1=[{exprs}], x1=[$t8])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableAggregate(group=[{1}], x3=[MAX($0)])\n        EnumerableNestedLoopJoin(condition=[<($0, $1)], joinType=[inner])\n          EnumerableCalc(expr#0..7=[{inputs}], expr#8=['z'], expr#9=[=($t1, $t8)], x2=[$t0], $condition=[$t9])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n          EnumerableAggregate(group=[{0}])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[b, null, false, a]]
  extra: [[b, null, false, null]]
