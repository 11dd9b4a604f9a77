format: 1
language: ppl
same_as: semi-join-then-join
family:
  traits: [join twice, semi join]
  any_symptom: true
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        k: {type: keyword}
    docs: []
  u:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | semi join on isnull(k) u | join id t
expect:
  columns: [id, k]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: columns
  message: "wrong with and without pushdown: columns [\"id:int\", \"id0:string\"] instead of [\"id:int\", \"k:string\"]"
  wrong: with and without pushdown
  culprit: join
  plan: "EnumerableCalc(expr#0..3=[{inputs}], id=[$t2], id0=[$t3])\n  EnumerableLimit(fetch=[10000])\n    EnumerableMergeJoin(condition=[=($0, $2)], joinType=[inner])\n      EnumerableSort(sort0=[$0], dir0=[ASC])\n        EnumerableNestedLoopJoin(condition=[true], joinType=[semi])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id, k], FILTER->IS NULL($1)], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must_not\":[{\"exists\":{\"field\":\"k\",\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}},\"_source\":{\"includes\":[\"id\",\"k\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n          EnumerableCalc(expr#0..6=[{inputs}], expr#7=[0], DUMMY=[$t7])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id, k], LIMIT->50000, SORT->[{\n  \"id\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":50000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\",\"k\"]},\"sort\":[{\"id\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=50000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..3=[{inputs}], id=[$t2], id0=[$t3])\n  EnumerableLimit(fetch=[10000])\n    EnumerableMergeJoin(condition=[=($0, $2)], joinType=[inner])\n      EnumerableSort(sort0=[$0], dir0=[ASC])\n        EnumerableNestedLoopJoin(condition=[true], joinType=[semi])\n          EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NULL($t1)], proj#0..1=[{exprs}], $condition=[$t8])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n          EnumerableCalc(expr#0..6=[{inputs}], expr#7=[0], DUMMY=[$t7])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n      EnumerableSort(sort0=[$0], dir0=[ASC])\n        EnumerableLimit(fetch=[50000])\n          EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["id:int", "k:string"]]
  extra: [["id:int", "id0:string"]]
