format: 1
language: ppl
same_as: join-short-integer
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
    docs:
    - {n: 1}
  u:
    mappings:
      properties:
        big: {type: long}
    docs:
    - {big: 1}
query: source=t | join left=l right=r on l.n = r.big u
expect:
  columns: [n, big]
  rows:
  - [1, 1]
finding:
  oracle: error
  symptom: number of another width
  message: "fails with and without pushdown: number of another width: SQLException: exception while executing query: class java.lang.Long cannot be cast to class java.lang.Integer (java.lang.Long and java.lang.Integer are in module java.base of loader 'bootstrap')"
  wrong: with and without pushdown
  culprit: join
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableMergeJoin(condition=[=($0, $1)], joinType=[inner])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n], SORT->[{\n  \"n\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\"]},\"sort\":[{\"n\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[big], LIMIT->50000, SORT->[{\n  \"big\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":50000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"big\"]},\"sort\":[{\"big\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=50000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableMergeJoin(condition=[=($0, $1)], joinType=[inner])\n    EnumerableSort(sort0=[$0], dir0=[ASC])\n      EnumerableCalc(expr#0..6=[{inputs}], n=[$t0])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n    EnumerableSort(sort0=[$0], dir0=[ASC])\n      EnumerableLimit(fetch=[50000])\n        EnumerableCalc(expr#0..6=[{inputs}], big=[$t0])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n"
