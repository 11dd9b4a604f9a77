format: 1
language: ppl
same_as: lookup-twice-loses-match
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        js: {type: keyword}
    docs:
    - {id: 1}
    - {id: 2, js: a}
query: source=t | eval x1 = isnull(id) | lookup t js as js replace id as x2
expect:
  columns: [id, js, x1, x2]
  rows:
  - [1, null, false, null]
  - [2, a, false, 2]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [2, \"a\", false, null] instead of [2, \"a\", false, 2]"
  wrong: with pushdown
  culprit: lookup
  plan: "EnumerableCalc(expr#0..4=[{inputs}], proj#0..2=[{exprs}], x2=[$t4])\n  EnumerableLimit(fetch=[10000])\n    EnumerableMergeJoin(condition=[=($0, $3)], joinType=[left])\n      EnumerableCalc(expr#0..1=[{inputs}], expr#2=[IS NULL($t1)], proj#0..2=[{exprs}])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[js, id], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"js\",\"id\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[js, id], SORT->[{\n  \"js\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"js\",\"id\"],\"excludes\":[]},\"sort\":[{\"js\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..4=[{inputs}], proj#0..2=[{exprs}], x2=[$t4])\n  EnumerableLimit(fetch=[10000])\n    EnumerableMergeJoin(condition=[=($0, $3)], joinType=[left])\n      EnumerableSort(sort0=[$0], dir0=[ASC])\n        EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NULL($t1)], proj#0..1=[{exprs}], x1=[$t8])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableSort(sort0=[$0], dir0=[ASC])\n        EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[2, a, false, 2]]
  extra: [[2, a, false, null]]
