format: 1
language: ppl
same_as: join-short-integer
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        "n": {type: integer}
    docs:
    - {id: 1, n: 1}
  u:
    mappings:
      properties:
        big: {type: integer}
        id: {type: integer}
        "n": {type: long}
    docs:
    - {big: 1, id: 1, n: -1}
query: source=t | lookup u n as id replace big as x1
expect:
  columns: [id, n, x1]
  rows:
  - [1, 1, null]
finding:
  oracle: error
  symptom: number of another width
  message: "fails with and without pushdown: number of another width: SQLException: exception while executing query: class java.lang.Long cannot be cast to class java.lang.Integer (java.lang.Long and java.lang.Integer are in module java.base of loader 'bootstrap')"
  wrong: with and without pushdown
  culprit: lookup
  plan: "EnumerableCalc(expr#0..3=[{inputs}], proj#0..2=[{exprs}])\n  EnumerableLimit(fetch=[10000])\n    EnumerableMergeJoin(condition=[=($1, $3)], joinType=[left])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n, id], LIMIT->10000, SORT->[{\n  \"id\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\",\"id\"]},\"sort\":[{\"id\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[big, n], SORT->[{\n  \"n\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"big\",\"n\"]},\"sort\":[{\"n\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..3=[{inputs}], proj#0..2=[{exprs}])\n  EnumerableLimit(fetch=[10000])\n    EnumerableMergeJoin(condition=[=($1, $3)], joinType=[left])\n      EnumerableSort(sort0=[$1], dir0=[ASC])\n        EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableSort(sort0=[$1], dir0=[ASC])\n        EnumerableCalc(expr#0..8=[{inputs}], proj#0..1=[{exprs}])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n"
