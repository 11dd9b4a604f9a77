format: 1
language: ppl
same_as: sort-null-ties-with-least
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
    docs:
    - {n: null}
    - {n: 2147483647}
query: source=t | join left=l right=r on l.n = r.n t
expect:
  columns: [n, "r.n"]
  rows:
  - [2147483647, 2147483647]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing [2147483647, 2147483647]"
  wrong: with pushdown
  culprit: join
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableMergeJoin(condition=[=($0, $1)], joinType=[inner])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n], SORT->[{\n  \"n\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\"]},\"sort\":[{\"n\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n], LIMIT->50000, SORT->[{\n  \"n\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":50000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\"]},\"sort\":[{\"n\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=50000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableMergeJoin(condition=[=($0, $1)], joinType=[inner])\n    EnumerableSort(sort0=[$0], dir0=[ASC])\n      EnumerableCalc(expr#0..6=[{inputs}], n=[$t0])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n    EnumerableSort(sort0=[$0], dir0=[ASC])\n      EnumerableLimit(fetch=[50000])\n        EnumerableCalc(expr#0..6=[{inputs}], n=[$t0])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[2147483647, 2147483647]]
