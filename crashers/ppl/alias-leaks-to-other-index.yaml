format: 1
language: ppl
title: An alias of one index gets values from the documents of another
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
        ref: {path: n, type: alias}
    docs: []
  v:
    mappings:
      properties:
        "n": {type: integer}
    docs:
    - {n: 1}
query: source=t, v
expect:
  columns: [n, ref]
  rows:
  - [1, null]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: [1, 1] instead of [1, null]"
  wrong: with and without pushdown
  culprit: search
  plan: "EnumerableCalc(expr#0=[{inputs}], n=[$t0], ref=[$t0])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t,v]], PushDownContext=[[PROJECT->[n], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], n=[$t0], ref=[$t0])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t,v]])\n"
  missing: [[1, null]]
  extra: [[1, 1]]
