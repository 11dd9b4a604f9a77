format: 1
language: ppl
same_as: correlated-beside-overwrite
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        k: {type: keyword}
        n2: {type: integer}
    docs:
    - {id: 2, k: a, n2: 1}
    - {id: 1, k: b, n2: 1}
query: source=t | eval n2 = isnull(k), x3 = [ source=t | rename id as x1 | where x1 = id | stats max(x1) as x2 ]
expect:
  columns: [id, k, n2, x3]
  rows:
  - [2, a, false, 2]
  - [1, b, false, 1]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [1, \"b\", false, null] instead of [1, \"b\", false, 1]"
  wrong: with pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0..4=[{inputs}], proj#0..2=[{exprs}], x2=[$t4])\n  EnumerableLimit(fetch=[10000])\n    EnumerableMergeJoin(condition=[=($0, $3)], joinType=[left])\n      EnumerableCalc(expr#0..1=[{inputs}], expr#2=[IS NULL($t1)], proj#0..2=[{exprs}])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id, k], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\",\"k\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[FILTER->IS NOT NULL($0), AGGREGATION->rel#5980962:LogicalAggregate.NONE.[](input=RelSubset#5980961,group={0},x2=MAX($1)), SORT->[0]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"query\":{\"exists\":{\"field\":\"id\",\"boost\":1.0}},\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"x11\":{\"terms\":{\"field\":\"id\",\"missing_bucket\":true,\"missing_order\":\"last\",\"order\":\"asc\"}}}]},\"aggregations\":{\"x2\":{\"max\":{\"field\":\"id\"}}}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..4=[{inputs}], proj#0..2=[{exprs}], x2=[$t4])\n  EnumerableLimit(fetch=[10000])\n    EnumerableMergeJoin(condition=[=($0, $3)], joinType=[left])\n      EnumerableSort(sort0=[$0], dir0=[ASC])\n        EnumerableCalc(expr#0..8=[{inputs}], expr#9=[IS NULL($t2)], id=[$t1], k=[$t2], n2=[$t9])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableSort(sort0=[$0], dir0=[ASC])\n        EnumerableAggregate(group=[{1}], x2=[MAX($1)])\n          EnumerableCalc(expr#0..8=[{inputs}], expr#9=[IS NOT NULL($t1)], proj#0..8=[{exprs}], $condition=[$t9])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[1, b, false, 1]]
  extra: [[1, b, false, null]]
