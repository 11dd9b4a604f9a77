format: 1
language: ppl
same_as: semi-join-then-join
family:
  traits: [anti join, join twice]
  any_symptom: true
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        tk: {type: keyword}
    docs: []
  u:
    mappings:
      properties:
        id: {type: integer}
        tk: {type: keyword}
    docs: []
query: source=t | join type=anti id u | join tk [ source=u | fields tk ]
expect:
  columns: [id, tk]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: columns
  message: "wrong with and without pushdown: columns [\"id:int\", \"id0:string\"] instead of [\"id:int\", \"tk:string\"]"
  wrong: with and without pushdown
  culprit: join
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], id=[$t0], id0=[$t2])\n    EnumerableHashJoin(condition=[=($1, $2)], joinType=[inner])\n      EnumerableMergeJoin(condition=[=($0, $2)], joinType=[anti])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id, tk], SORT->[{\n  \"id\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\",\"tk\"]},\"sort\":[{\"id\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[id], SORT->[{\n  \"id\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]},\"sort\":[{\"id\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[tk], LIMIT->50000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":50000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"tk\"]}}, requestedTotalSize=50000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], id=[$t0], id0=[$t2])\n    EnumerableHashJoin(condition=[=($1, $2)], joinType=[inner])\n      EnumerableMergeJoin(condition=[=($0, $2)], joinType=[anti])\n        EnumerableSort(sort0=[$0], dir0=[ASC])\n          EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n        EnumerableSort(sort0=[$0], dir0=[ASC])\n          EnumerableCalc(expr#0..7=[{inputs}], id=[$t0])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n      EnumerableLimit(fetch=[50000])\n        EnumerableCalc(expr#0..7=[{inputs}], tk=[$t1])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n"
  missing: [["id:int", "tk:string"]]
  extra: [["id:int", "id0:string"]]
