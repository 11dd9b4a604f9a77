format: 1
language: ppl
title: Without a list of fields, addtotals also adds the hidden metadata fields
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
    docs:
    - {n: null}
query: source=t | addtotals
expect:
  count: 1
finding:
  oracle: pushdown
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong without pushdown: [null, -2] instead of [null, (null or 0)]"
  wrong: without pushdown
  culprit: addtotals
  plan: "EnumerableCalc(expr#0..3=[{inputs}], expr#4=[CAST($t0):BIGINT NOT NULL], expr#5=[CAST($t1):DOUBLE NOT NULL], expr#6=[+($t4, $t5)], expr#7=[CAST($t2):DOUBLE NOT NULL], expr#8=[+($t6, $t7)], expr#9=[+($t8, $t3)], n=[$t0], Total=[$t9])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n, _score, _maxscore, _sort], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\",\"_score\",\"_maxscore\",\"_sort\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[CAST($t0):BIGINT NOT NULL], expr#8=[CAST($t3):DOUBLE NOT NULL], expr#9=[+($t7, $t8)], expr#10=[CAST($t4):DOUBLE NOT NULL], expr#11=[+($t9, $t10)], expr#12=[+($t11, $t5)], n=[$t0], Total=[$t12])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[null, "(null or 0)"]]
  extra: [[null, -2.0]]
