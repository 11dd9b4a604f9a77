format: 1
language: ppl
title: A pushed range of longs is sent as doubles, and fails near the least long
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: long}
    docs: []
query: source=t | where n between -9223372036854775807 and 1
expect:
  columns: [n]
  rows: []
finding:
  oracle: error
  symptom: "Error: Value […] is out of range for a number"
  telling: true
  message: "fails with pushdown: Error: IllegalArgumentException: Value [-9.223372036854776E18] is out of range for a long"
  wrong: with pushdown
  culprit: where
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n], FILTER->SEARCH($0, Sarg[[-9223372036854775807L:BIGINT..1L:BIGINT]]:BIGINT), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"query\":{\"range\":{\"n\":{\"from\":-9.223372036854776E18,\"to\":1.0,\"include_lower\":true,\"include_upper\":true,\"boost\":1.0}}},\"_source\":{\"includes\":[\"n\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[Sarg[[-9223372036854775807L:BIGINT..1L:BIGINT]]:BIGINT], expr#8=[SEARCH($t0, $t7)], n=[$t0], $condition=[$t8])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
