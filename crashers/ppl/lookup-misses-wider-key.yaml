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
    docs:
    - {id: 5}
    - {id: 2}
  u:
    mappings:
      properties:
        id: {type: integer}
    docs:
    - {id: 2}
query: source=t | eval x2 = id + 0 | lookup u id as x2 replace id as x3
expect:
  columns: [id, x2, x3]
  rows:
  - [5, 5, null]
  - [2, 2, 2]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [2, 2, null] instead of [2, 2, 2]"
  wrong: with pushdown
  culprit: lookup
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableMergeJoin(condition=[=($1, $2)], joinType=[left])\n    EnumerableCalc(expr#0=[{inputs}], expr#1=[CAST($t0):BIGINT], proj#0..1=[{exprs}])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[id], SORT->[{\n  \"id\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]},\"sort\":[{\"id\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableMergeJoin(condition=[=($1, $2)], joinType=[left])\n    EnumerableSort(sort0=[$1], dir0=[ASC])\n      EnumerableCalc(expr#0..6=[{inputs}], expr#7=[CAST($t0):BIGINT], id=[$t0], x2=[$t7])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n    EnumerableSort(sort0=[$0], dir0=[ASC])\n      EnumerableCalc(expr#0..6=[{inputs}], id=[$t0])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n"
  missing: [[2, 2, 2]]
  extra: [[2, 2, null]]
