format: 1
language: ppl
same_as: semi-join-then-join
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
        "n": {type: integer}
    docs: []
query: source=t | anti join left=l on isnull(l.n) t | join k [ source=t | fields k ]
expect:
  columns: [n, k]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: columns
  message: "wrong with and without pushdown: columns [\"n:int\", \"n0:string\"] instead of [\"n:int\", \"k:string\"]"
  wrong: with and without pushdown
  culprit: join
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], n=[$t0], n0=[$t2])\n    EnumerableHashJoin(condition=[=($1, $2)], joinType=[inner])\n      EnumerableNestedLoopJoin(condition=[IS NULL($0)], joinType=[anti])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n, k]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\",\"k\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n        EnumerableCalc(expr#0..7=[{inputs}], expr#8=[0], DUMMY=[$t8])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[k], LIMIT->50000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":50000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"k\"]}}, requestedTotalSize=50000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], n=[$t0], n0=[$t2])\n    EnumerableHashJoin(condition=[=($1, $2)], joinType=[inner])\n      EnumerableNestedLoopJoin(condition=[IS NULL($0)], joinType=[anti])\n        EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n        EnumerableCalc(expr#0..7=[{inputs}], expr#8=[0], DUMMY=[$t8])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableLimit(fetch=[50000])\n        EnumerableCalc(expr#0..7=[{inputs}], k=[$t1])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["n:int", "k:string"]]
  extra: [["n:int", "n0:string"]]
