format: 1
language: ppl
same_as: append-shows-metadata
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        items: {properties: {sku: {type: keyword}}, type: nested}
    docs:
    - {id: 1}
query: source=t | append [ source=t | fields id ]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "with pushdown, compared to without: [null, 1, \"1\", \"t\", 1, 1, -2, \"[FkBQzJWOSiW7xYDRat5VKw][t][0]\"] instead of [null, 1, \"1\", \"t\", null, null, -2, \"[FkBQzJWOSiW7xYDRat5VKw][t][0]\"]"
  culprit: append
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableUnion(all=[true])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[items, id, _id, _index, _score, _maxscore, _sort, _routing], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"items\",\"id\",\"_id\",\"_index\",\"_score\",\"_maxscore\",\"_sort\",\"_routing\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n    EnumerableCalc(expr#0=[{inputs}], expr#1=[null:ANY ARRAY], expr#2=[null:VARCHAR], expr#3=[null:REAL], expr#4=[null:BIGINT], items=[$t1], id=[$t0], _id=[$t2], _index=[$t2], _score=[$t3], _maxscore=[$t3], _sort=[$t4], _routing=[$t2])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableUnion(all=[true])\n    EnumerableCalc(expr#0..8=[{inputs}], items=[$t0], id=[$t2], _id=[$t3], _index=[$t4], _score=[$t5], _maxscore=[$t6], _sort=[$t7], _routing=[$t8])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n    EnumerableCalc(expr#0..8=[{inputs}], expr#9=[null:ANY ARRAY], expr#10=[null:VARCHAR], expr#11=[null:REAL], expr#12=[null:BIGINT], items=[$t9], id=[$t2], _id=[$t10], _index=[$t10], _score=[$t11], _maxscore=[$t11], _sort=[$t12], _routing=[$t10])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[null, 1, "1", t, null, null, -2, "[FkBQzJWOSiW7xYDRat5VKw][t][0]"]]
  extra: [[null, 1, "1", t, 1.0, 1.0, -2, "[FkBQzJWOSiW7xYDRat5VKw][t][0]"]]
