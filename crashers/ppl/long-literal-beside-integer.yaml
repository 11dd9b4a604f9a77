format: 1
language: ppl
title: Comparing an integer field with a long literal fails when pushed
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
    docs: []
query: source=t | where n = 2147483648
expect:
  columns: [n]
  rows: []
finding:
  oracle: error
  symptom: "Error: Value […] is out of range for an integer"
  telling: true
  message: "fails with pushdown: Error: IllegalArgumentException: Value [2147483648] is out of range for an integer"
  wrong: with pushdown
  culprit: where
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n], FILTER->=($0, 2147483648:BIGINT), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"query\":{\"term\":{\"n\":{\"value\":2147483648,\"boost\":1.0}}},\"_source\":{\"includes\":[\"n\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[2147483648:BIGINT], expr#8=[=($t0, $t7)], n=[$t0], $condition=[$t8])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
