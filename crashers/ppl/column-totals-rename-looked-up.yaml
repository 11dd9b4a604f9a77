format: 1
language: ppl
same_as: column-totals-rename-joined
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
        k2: {type: keyword}
        n2: {type: short}
    docs: []
  u:
    mappings:
      properties:
        k: {type: keyword}
    docs: []
query: source=t | lookup u k as k2 replace k as x2 | addcoltotals n2
expect:
  columns: [k, k2, n2, x2]
  rows:
  - [null, null, null, null]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: columns
  message: "wrong with and without pushdown: columns [\"n2:bigint\", \"k:string\", \"k2:string\", \"k0:string\"] instead of [\"k:string\", \"k2:string\", \"n2\", \"x2:string\"]"
  wrong: with and without pushdown
  culprit: addcoltotals
  plan: "EnumerableCalc(expr#0..4=[{inputs}], proj#0..3=[{exprs}])\n  EnumerableLimit(fetch=[10000])\n    EnumerableMergeUnion(all=[true])\n      CalciteEnumerableTopK(sort0=[$4], dir0=[ASC], fetch=[10000])\n        EnumerableCalc(expr#0..3=[{inputs}], expr#4=[0], proj#0..4=[{exprs}])\n          EnumerableMergeJoin(condition=[=($2, $3)], joinType=[left])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n2, k, k2], SORT->[{\n  \"k2\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n2\",\"k\",\"k2\"]},\"sort\":[{\"k2\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[k], SORT->[{\n  \"k\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"k\"]},\"sort\":[{\"k\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n      CalciteEnumerableTopK(sort0=[$4], dir0=[ASC], fetch=[10000])\n        EnumerableCalc(expr#0=[{inputs}], expr#1=[null:VARCHAR], expr#2=[1], proj#0..1=[{exprs}], k2=[$t1], k0=[$t1], _addcoltotals_order_=[$t2])\n          EnumerableAggregate(group=[{}], n2=[SUM($0)])\n            EnumerableMergeJoin(condition=[=($1, $2)], joinType=[left])\n              CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n2, k2], SORT->[{\n  \"k2\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n2\",\"k2\"]},\"sort\":[{\"k2\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n              CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[k], SORT->[{\n  \"k\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"k\"]},\"sort\":[{\"k\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..4=[{inputs}], proj#0..3=[{exprs}])\n  EnumerableLimit(fetch=[10000])\n    EnumerableMergeUnion(all=[true])\n      EnumerableLimit(fetch=[10000])\n        EnumerableSort(sort0=[$4], dir0=[ASC])\n          EnumerableCalc(expr#0..3=[{inputs}], expr#4=[0], proj#0..4=[{exprs}])\n            EnumerableMergeJoin(condition=[=($2, $3)], joinType=[left])\n              EnumerableSort(sort0=[$2], dir0=[ASC])\n                EnumerableCalc(expr#0..8=[{inputs}], proj#0..2=[{exprs}])\n                  CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n              EnumerableSort(sort0=[$0], dir0=[ASC])\n                EnumerableCalc(expr#0..6=[{inputs}], k=[$t0])\n                  CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n      EnumerableLimit(fetch=[10000])\n        EnumerableSort(sort0=[$4], dir0=[ASC])\n          EnumerableCalc(expr#0=[{inputs}], expr#1=[null:VARCHAR], expr#2=[1], proj#0..1=[{exprs}], k2=[$t1], k0=[$t1], _addcoltotals_order_=[$t2])\n            EnumerableAggregate(group=[{}], n2=[SUM($0)])\n              EnumerableMergeJoin(condition=[=($1, $2)], joinType=[left])\n                EnumerableSort(sort0=[$1], dir0=[ASC])\n                  EnumerableCalc(expr#0..8=[{inputs}], n2=[$t0], k2=[$t2])\n                    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n                EnumerableSort(sort0=[$0], dir0=[ASC])\n                  EnumerableCalc(expr#0..6=[{inputs}], k=[$t0])\n                    CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n"
  missing: [["k:string", "k2:string", n2, "x2:string"]]
  extra: [["n2:bigint", "k:string", "k2:string", "k0:string"]]
