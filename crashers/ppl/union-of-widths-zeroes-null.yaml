format: 1
language: ppl
title: A union of an integer with a long turns a null into 0
fails_on: [opensearch-3.8]
indexes:
  u:
    mappings:
      properties:
        "n": {type: integer}
    docs:
    - {}
  v:
    mappings:
      properties:
        "n": {type: long}
    docs: []
query: union [ source=v ] [ source=u ]
expect:
  columns: [n]
  rows:
  - [null]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: 0 instead of null"
  wrong: with and without pushdown
  culprit: union
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableUnion(all=[true])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, v]], PushDownContext=[[PROJECT->[n], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n    EnumerableCalc(expr#0=[{inputs}], expr#1=[CAST($t0):BIGINT NOT NULL], expr#2=[CAST($t1):BIGINT], n=[$t2])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[n], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableUnion(all=[true])\n    EnumerableCalc(expr#0..6=[{inputs}], n=[$t0])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, v]])\n    EnumerableCalc(expr#0..6=[{inputs}], expr#7=[CAST($t0):BIGINT NOT NULL], expr#8=[CAST($t7):BIGINT], n=[$t8])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n"
  missing: [null]
  extra: [0]
