format: 1
language: ppl
title: In a window, the distinct count of only nulls is null, not 0
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
    docs:
    - {n: null}
query: source=t | eventstats dc(n) as c
expect:
  columns: [n, c]
  rows:
  - [null, 0]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: [null, null] instead of [null, 0]"
  wrong: with and without pushdown
  culprit: eventstats
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableWindow(window#0=[window(aggs [DISTINCT_COUNT_APPROX($0)])])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], n=[$t0], c=[$t7])\n    EnumerableWindow(window#0=[window(aggs [DISTINCT_COUNT_APPROX($0)])])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[null, 0]]
  extra: [[null, null]]
