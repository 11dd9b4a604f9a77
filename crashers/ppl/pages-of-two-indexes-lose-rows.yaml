format: 1
language: ppl
title: Paging over two indexes skips the documents whose numbers tie
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    settings: {max_result_window: 1}
    mappings:
      properties:
        id: {type: integer}
    docs:
    - {id: 1}
  u:
    mappings:
      properties:
        id: {type: integer}
    docs:
    - {id: 1}
query: source=t, u
expect:
  columns: [id]
  rows:
  - [1]
  - [1]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: missing
  message: "wrong with and without pushdown: missing 1"
  wrong: with and without pushdown
  culprit: search
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t,u]], PushDownContext=[[PROJECT->[id], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], id=[$t0])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t,u]])\n"
  missing: [1]
