format: 1
language: ppl
title: Without pushdown, a keyword with several values comes back as one text
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        tags: {type: keyword}
    docs:
    - {tags: [a, a, b]}
query: source=t
expect:
  columns: [tags]
  rows:
  - [[a, a, b]]
finding:
  oracle: pushdown
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong without pushdown: \"[a, a, b]\" instead of [\"a\", \"a\", \"b\"]"
  wrong: without pushdown
  culprit: search
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[tags], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"tags\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], tags=[$t0])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[a, a, b]]
  extra: ["[a, a, b]"]
