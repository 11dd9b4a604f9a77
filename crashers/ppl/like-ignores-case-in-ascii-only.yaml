format: 1
language: ppl
title: LIKE ignores case only in ASCII
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  u:
    mappings:
      properties:
        id: {type: integer}
    docs:
    - {id: 1}
query: "source=u | eval x8 = like('é', '%É')"
expect:
  columns: [id, x8]
  rows:
  - [1, true]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: [1, false] instead of [1, true]"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=['é'], expr#2=['%É':VARCHAR], expr#3=['\\'], expr#4=[ILIKE($t1, $t2, $t3)], id=[$t0], x8=[$t4])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[id], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=['é'], expr#8=['%É':VARCHAR], expr#9=['\\'], expr#10=[ILIKE($t7, $t8, $t9)], id=[$t0], x8=[$t10])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n"
  missing: [[1, true]]
  extra: [[1, false]]
