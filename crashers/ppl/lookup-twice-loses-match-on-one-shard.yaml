format: 1
language: ppl
same_as: lookup-twice-loses-match
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        flag: {type: boolean}
        id: {type: integer}
        "n": {type: integer}
    docs:
    - {flag: false, id: 2, n: 2}
    - {flag: false, id: 5, n: 1}
  u:
    mappings:
      properties:
        id: {type: integer}
        "n": {type: integer}
    docs:
    - {id: 2, n: 1}
query: source=t | lookup t id as n append flag as flag | lookup u id as id replace id as x3
expect:
  columns: [flag, id, n, x3]
  rows:
  - [false, 2, 2, 2]
  - [false, 5, 1, null]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [false, 2, 2, null] instead of [false, 2, 2, 2]"
  wrong: with pushdown
  culprit: lookup
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableMergeJoin(condition=[=($1, $3)], joinType=[left])\n    EnumerableCalc(expr#0..4=[{inputs}], expr#5=[COALESCE($t1, $t3)], n=[$t0], id=[$t2], flag=[$t5])\n      EnumerableLimit(fetch=[10000])\n        EnumerableMergeJoin(condition=[=($0, $4)], joinType=[left])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n, flag, id], LIMIT->10000, SORT->[{\n  \"n\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\",\"flag\",\"id\"]},\"sort\":[{\"n\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[flag, id], SORT->[{\n  \"id\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"flag\",\"id\"]},\"sort\":[{\"id\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[id], SORT->[{\n  \"id\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]},\"sort\":[{\"id\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableMergeJoin(condition=[=($1, $3)], joinType=[left])\n    EnumerableSort(sort0=[$1], dir0=[ASC])\n      EnumerableCalc(expr#0..4=[{inputs}], expr#5=[COALESCE($t1, $t3)], n=[$t0], id=[$t2], flag=[$t5])\n        EnumerableLimit(fetch=[10000])\n          EnumerableMergeJoin(condition=[=($0, $4)], joinType=[left])\n            EnumerableSort(sort0=[$0], dir0=[ASC])\n              EnumerableCalc(expr#0..8=[{inputs}], proj#0..2=[{exprs}])\n                CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n            EnumerableSort(sort0=[$1], dir0=[ASC])\n              EnumerableCalc(expr#0..8=[{inputs}], flag=[$t1], id=[$t2])\n                CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n    EnumerableSort(sort0=[$0], dir0=[ASC])\n      EnumerableCalc(expr#0..7=[{inputs}], id=[$t1])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n"
  missing: [[false, 2, 2, 2]]
  extra: [[false, 2, 2, null]]
