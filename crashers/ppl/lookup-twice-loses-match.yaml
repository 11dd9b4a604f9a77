format: 1
language: ppl
title: With pushdown, the left side of a merge join loses its sort if it has a computed field
family:
  traits: [computed, lookup]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    settings: {number_of_shards: 3}
    mappings:
      properties:
        id: {type: integer}
        k: {type: keyword}
        "n": {type: integer}
        txt: {type: keyword}
    docs:
    - {id: 2, k: a, n: 1, txt: b}
    - {id: 1, k: b, n: 1, txt: a}
query: source=t | lookup t id as n append k as txt | lookup t k as k replace id as x2
expect:
  columns: [id, k, n, txt, x2]
  rows:
  - [2, a, 1, b, 2]
  - [1, b, 1, a, 1]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [2, \"a\", 1, \"b\", null] instead of [2, \"a\", 1, \"b\", 2]"
  wrong: with pushdown
  culprit: lookup
  plan: "EnumerableCalc(expr#0..5=[{inputs}], proj#0..4=[{exprs}])\n  EnumerableLimit(fetch=[10000])\n    EnumerableMergeJoin(condition=[=($1, $5)], joinType=[left])\n      EnumerableCalc(expr#0..5=[{inputs}], expr#6=[COALESCE($t0, $t4)], id=[$t1], k=[$t2], n=[$t3], txt=[$t6])\n        EnumerableLimit(fetch=[10000])\n          EnumerableMergeJoin(condition=[=($3, $5)], joinType=[left])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[txt, id, k, n], LIMIT->10000, SORT->[{\n  \"n\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"txt\",\"id\",\"k\",\"n\"],\"excludes\":[]},\"sort\":[{\"n\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[k, id], SORT->[{\n  \"id\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"k\",\"id\"],\"excludes\":[]},\"sort\":[{\"id\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id, k], SORT->[{\n  \"k\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\",\"k\"],\"excludes\":[]},\"sort\":[{\"k\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..5=[{inputs}], proj#0..4=[{exprs}])\n  EnumerableLimit(fetch=[10000])\n    EnumerableMergeJoin(condition=[=($1, $5)], joinType=[left])\n      EnumerableSort(sort0=[$1], dir0=[ASC])\n        EnumerableCalc(expr#0..5=[{inputs}], expr#6=[COALESCE($t0, $t4)], id=[$t1], k=[$t2], n=[$t3], txt=[$t6])\n          EnumerableLimit(fetch=[10000])\n            EnumerableMergeJoin(condition=[=($3, $5)], joinType=[left])\n              EnumerableSort(sort0=[$3], dir0=[ASC])\n                EnumerableCalc(expr#0..9=[{inputs}], proj#0..3=[{exprs}])\n                  CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n              EnumerableSort(sort0=[$1], dir0=[ASC])\n                EnumerableCalc(expr#0..9=[{inputs}], k=[$t2], id=[$t1])\n                  CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableSort(sort0=[$1], dir0=[ASC])\n        EnumerableCalc(expr#0..9=[{inputs}], id=[$t1], k=[$t2])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[2, a, 1, b, 2]]
  extra: [[2, a, 1, b, null]]
