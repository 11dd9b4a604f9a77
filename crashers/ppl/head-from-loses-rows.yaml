format: 1
language: ppl
title: With pushdown, head with an offset loses the rows beyond the result window
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    settings: {max_result_window: 4}
    mappings:
      properties:
        id: {type: integer}
    docs:
    - {id: 13}
    - {id: 2}
    - {id: 8}
    - {id: 16}
    - {id: 6}
query: source=t | head from 1
expect:
  count: 4
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing 13"
  wrong: with pushdown
  culprit: head
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id], LIMIT->[10 from 1], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":1,\"size\":10,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]}}, requestedTotalSize=10, pageSize=null, startFrom=1)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], id=[$t0])\n    EnumerableLimit(offset=[1], fetch=[10])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [13]
