format: 1
language: ppl
same_as: lookup-twice-loses-match
family:
  traits: [computed, outer join]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs:
    - {id: 2}
    - {id: 1}
query: source=t | eval x1 = isnull(id) | join type=left id t
expect:
  columns: [x1, id]
  rows:
  - [false, 2]
  - [false, 1]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [false, null] instead of [false, 1]"
  wrong: with pushdown
  culprit: join
  plan: "EnumerableCalc(expr#0..2=[{inputs}], x1=[$t1], id=[$t2])\n  EnumerableLimit(fetch=[10000])\n    EnumerableMergeJoin(condition=[=($0, $2)], joinType=[left])\n      EnumerableCalc(expr#0=[{inputs}], expr#1=[IS NULL($t0)], proj#0..1=[{exprs}])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id], LIMIT->50000, SORT->[{\n  \"id\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":50000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]},\"sort\":[{\"id\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=50000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..2=[{inputs}], x1=[$t1], id=[$t2])\n  EnumerableLimit(fetch=[10000])\n    EnumerableMergeJoin(condition=[=($0, $2)], joinType=[left])\n      EnumerableSort(sort0=[$0], dir0=[ASC])\n        EnumerableCalc(expr#0..6=[{inputs}], expr#7=[IS NULL($t0)], id=[$t0], x1=[$t7])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableSort(sort0=[$0], dir0=[ASC])\n        EnumerableLimit(fetch=[50000])\n          EnumerableCalc(expr#0..6=[{inputs}], id=[$t0])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[false, 1]]
  extra: [[false, null]]
