format: 1
language: ppl
title: fields in an appended subsearch exposes the metadata columns
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
    docs: []
query: source=t | append [ source=t | fields n ]
expect:
  columns: [n]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: columns
  message: "wrong with and without pushdown: columns [\"n:int\", \"_id:string\", \"_index:string\", \"_score:float\", \"_maxscore:float\", \"_sort:bigint\", \"_routing:string\"] instead of \"n:int\""
  wrong: with and without pushdown
  culprit: append
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableUnion(all=[true])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\"}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n    EnumerableCalc(expr#0=[{inputs}], expr#1=[null:VARCHAR], expr#2=[null:REAL], expr#3=[null:BIGINT], proj#0..1=[{exprs}], _index=[$t1], _score=[$t2], _maxscore=[$t2], _sort=[$t3], _routing=[$t1])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableUnion(all=[true])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n    EnumerableCalc(expr#0..6=[{inputs}], expr#7=[null:VARCHAR], expr#8=[null:REAL], expr#9=[null:BIGINT], n=[$t0], _id=[$t7], _index=[$t7], _score=[$t8], _maxscore=[$t8], _sort=[$t9], _routing=[$t7])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: ["n:int"]
  extra: [["n:int", "_id:string", "_index:string", "_score:float", "_maxscore:float", "_sort:bigint", "_routing:string"]]
