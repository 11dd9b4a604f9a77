format: 1
language: ppl
same_as: lookup-twice-loses-match
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        k: {type: keyword}
    docs:
    - {id: 2, k: a}
    - {id: 1}
  u:
    mappings:
      properties:
        id: {type: integer}
    docs:
    - {id: 1}
query: source=t | eval x1 = isnull(k) | left join on id = x6 [ source=u | rename id as x6 ]
expect:
  columns: [id, k, x1, x6]
  rows:
  - [2, a, false, null]
  - [1, null, true, 1]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [1, null, true, null] instead of [1, null, true, 1]"
  wrong: with pushdown
  culprit: join
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableMergeJoin(condition=[=($0, $3)], joinType=[left])\n    EnumerableCalc(expr#0..1=[{inputs}], expr#2=[IS NULL($t1)], proj#0..2=[{exprs}])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id, k], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\",\"k\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[id], LIMIT->50000, SORT->[{\n  \"id\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":50000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]},\"sort\":[{\"id\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=50000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableMergeJoin(condition=[=($0, $3)], joinType=[left])\n    EnumerableSort(sort0=[$0], dir0=[ASC])\n      EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NULL($t1)], proj#0..1=[{exprs}], x1=[$t8])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n    EnumerableSort(sort0=[$0], dir0=[ASC])\n      EnumerableLimit(fetch=[50000])\n        EnumerableCalc(expr#0..6=[{inputs}], x6=[$t0])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n"
  missing: [[1, null, true, 1]]
  extra: [[1, null, true, null]]
