format: 1
language: ppl
title: in finds no integer among the longs of a subsearch
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        l: {type: long}
        "n": {type: integer}
    docs:
    - {l: 1, n: 1}
query: source=t | where n in [ source=t | fields l ]
expect:
  columns: [l, n]
  rows:
  - [1, 1]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: missing
  message: "wrong with and without pushdown: missing [1, 1]"
  wrong: with and without pushdown
  culprit: where
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableHashJoin(condition=[=($1, $2)], joinType=[semi])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[l, n]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"l\",\"n\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[l], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"l\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableHashJoin(condition=[=($1, $2)], joinType=[semi])\n    EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n    EnumerableLimit(fetch=[10000])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[1, 1]]
