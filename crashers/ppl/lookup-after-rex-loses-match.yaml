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
        k2: {type: keyword}
    docs:
    - {id: 2, k: b, k2: a}
    - {id: 1, k: a, k2: a}
  u:
    mappings:
      properties:
        id: {type: integer}
        k: {type: keyword}
        k2: {type: keyword}
    docs:
    - {id: 1, k: a}
query: source=t | rex field=k '(?<x1>^.)' | lookup u k as x1 replace id as id | sort k2
expect:
  columns: [id, k, k2, x1]
  rows:
  - [null, b, a, b]
  - [1, a, a, a]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [null, \"a\", \"a\", \"a\"] instead of [1, \"a\", \"a\", \"a\"]"
  wrong: with pushdown
  culprit: sort
  plan: "EnumerableCalc(expr#0..4=[{inputs}], proj#0..3=[{exprs}])\n  CalciteEnumerableTopK(sort0=[$1], dir0=[ASC-nulls-first], fetch=[10000])\n    EnumerableMergeJoin(condition=[=($2, $4)], joinType=[left])\n      EnumerableCalc(expr#0..1=[{inputs}], expr#2=['(?<x1>^.)'], expr#3=['x1'], expr#4=[REX_EXTRACT($t0, $t2, $t3)], proj#0..1=[{exprs}], x1=[$t4])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[k, k2]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"k\",\"k2\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[id, k], SORT->[{\n  \"k\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\",\"k\"],\"excludes\":[]},\"sort\":[{\"k\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..4=[{inputs}], proj#0..3=[{exprs}])\n  EnumerableLimit(fetch=[10000])\n    EnumerableHashJoin(condition=[=($2, $4)], joinType=[left])\n      EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n        EnumerableCalc(expr#0..8=[{inputs}], expr#9=['(?<x1>^.)'], expr#10=['x1'], expr#11=[REX_EXTRACT($t1, $t9, $t10)], k=[$t1], k2=[$t2], x1=[$t11])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableCalc(expr#0..8=[{inputs}], proj#0..1=[{exprs}])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n"
  missing: [[1, a, a, a]]
  extra: [[null, a, a, a]]
