format: 1
language: ppl
same_as: lookup-twice-loses-match
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        k: {type: keyword}
    docs:
    - {id: 4, k: a}
    - {id: 3}
  u:
    mappings:
      properties:
        id: {type: integer}
        k: {type: keyword}
    docs:
    - {id: 3, k: a}
query: source=t | eval x1 = upper(k) | lookup u id as id append k as x1
expect:
  columns: [id, k, x1]
  rows:
  - [4, a, A]
  - [3, null, a]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [3, null, null] instead of [3, null, \"a\"]"
  wrong: with pushdown
  culprit: lookup
  plan: "EnumerableCalc(expr#0..4=[{inputs}], expr#5=[COALESCE($t2, $t3)], proj#0..1=[{exprs}], x1=[$t5])\n  EnumerableLimit(fetch=[10000])\n    EnumerableMergeJoin(condition=[=($0, $4)], joinType=[left])\n      EnumerableCalc(expr#0..1=[{inputs}], expr#2=[UPPER($t1)], proj#0..2=[{exprs}])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id, k], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\",\"k\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[k, id], SORT->[{\n  \"id\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"k\",\"id\"]},\"sort\":[{\"id\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..4=[{inputs}], expr#5=[COALESCE($t2, $t3)], proj#0..1=[{exprs}], x1=[$t5])\n  EnumerableLimit(fetch=[10000])\n    EnumerableMergeJoin(condition=[=($0, $4)], joinType=[left])\n      EnumerableSort(sort0=[$0], dir0=[ASC])\n        EnumerableCalc(expr#0..7=[{inputs}], expr#8=[UPPER($t1)], proj#0..1=[{exprs}], x1=[$t8])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableSort(sort0=[$1], dir0=[ASC])\n        EnumerableCalc(expr#0..7=[{inputs}], k=[$t1], id=[$t0])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n"
  missing: [[3, null, a]]
  extra: [[3, null, null]]
