format: 1
language: ppl
same_as: lookup-twice-loses-match
fails_on: [opensearch-3.8]
passes_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        k2: {type: keyword}
    docs:
    - {id: 4}
    - {id: 3, k2: a}
  v:
    settings: {max_result_window: 4}
    mappings:
      properties:
        id: {type: integer}
        k2: {type: keyword}
    docs:
    - {id: 3, k2: a}
query: source=t | stats dc(id) as x3 by k2, id | left join on id = x6 [ source=v | rename id as x6 ]
expect:
  columns: [k2, id, x3, x6, "v.k2"]
  rows:
  - [null, 4, 1, null, null]
  - [a, 3, 1, 3, a]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [\"a\", 3, 1, null, null] instead of [\"a\", 3, 1, 3, \"a\"]"
  wrong: with pushdown
  culprit: join
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableMergeJoin(condition=[=($2, $3)], joinType=[left])\n    EnumerableCalc(expr#0..1=[{inputs}], expr#2=[IS NOT NULL($t1)], expr#3=[1:BIGINT], expr#4=[0:BIGINT], expr#5=[CASE($t2, $t3, $t4)], x3=[$t5], k2=[$t0], id=[$t1])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#1523595:LogicalAggregate.NONE.[](input=RelSubset#1523567,group={0, 1}), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"k2\":{\"terms\":{\"field\":\"k2\",\"missing_bucket\":true,\"missing_order\":\"first\",\"order\":\"asc\"}}},{\"id\":{\"terms\":{\"field\":\"id\",\"missing_bucket\":true,\"missing_order\":\"first\",\"order\":\"asc\"}}}]}}}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, v]], PushDownContext=[[PROJECT->[id, k2], LIMIT->50000, SORT->[{\n  \"id\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":50000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\",\"k2\"]},\"sort\":[{\"id\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=50000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableMergeJoin(condition=[=($2, $3)], joinType=[left])\n    EnumerableSort(sort0=[$2], dir0=[ASC])\n      EnumerableCalc(expr#0..1=[{inputs}], expr#2=[IS NOT NULL($t0)], expr#3=[1:BIGINT], expr#4=[0:BIGINT], expr#5=[CASE($t2, $t3, $t4)], x3=[$t5], k2=[$t1], id=[$t0])\n        EnumerableAggregate(group=[{0, 1}])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n    EnumerableSort(sort0=[$0], dir0=[ASC])\n      EnumerableLimit(fetch=[50000])\n        EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, v]])\n"
  missing: [[a, 3, 1, 3, a]]
  extra: [[a, 3, 1, null, null]]
