format: 1
language: ppl
same_as: lookup-twice-loses-match
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        n2: {type: integer}
    docs:
    - {id: 2, n2: 1}
    - {id: 1}
  u:
    mappings:
      properties:
        id: {type: integer}
        n2: {type: integer}
        o: {properties: {x: {type: integer}}}
    docs:
    - {id: 1, n2: 1, o: {x: 1}}
query: source=t | eval x2 = n2 + 1 | lookup u id as id append o.x as x2
expect:
  columns: [id, n2, x2]
  rows:
  - [2, 1, 2]
  - [1, null, 1]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [1, null, null] instead of [1, null, 1]"
  wrong: with pushdown
  culprit: lookup
  plan: "EnumerableCalc(expr#0..4=[{inputs}], expr#5=[COALESCE($t2, $t3)], proj#0..1=[{exprs}], x2=[$t5])\n  EnumerableLimit(fetch=[10000])\n    EnumerableMergeJoin(condition=[=($1, $4)], joinType=[left])\n      EnumerableCalc(expr#0..1=[{inputs}], expr#2=[1], expr#3=[+($t0, $t2)], proj#0..1=[{exprs}], x2=[$t3])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n2, id], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n2\",\"id\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[o.x, id], SORT->[{\n  \"id\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"o.x\",\"id\"],\"excludes\":[]},\"sort\":[{\"id\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..4=[{inputs}], expr#5=[COALESCE($t2, $t3)], proj#0..1=[{exprs}], x2=[$t5])\n  EnumerableLimit(fetch=[10000])\n    EnumerableMergeJoin(condition=[=($1, $4)], joinType=[left])\n      EnumerableSort(sort0=[$1], dir0=[ASC])\n        EnumerableCalc(expr#0..7=[{inputs}], expr#8=[1], expr#9=[+($t0, $t8)], proj#0..1=[{exprs}], x2=[$t9])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableSort(sort0=[$1], dir0=[ASC])\n        EnumerableCalc(expr#0..9=[{inputs}], o.x=[$t3], id=[$t1])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n"
  missing: [[1, null, 1]]
  extra: [[1, null, null]]
