format: 1
language: ppl
same_as: like-on-tostring
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        n2: {type: integer}
    docs: []
query: source=t | where tostring(n2) = ''
expect:
  columns: [n2]
  rows: []
finding:
  oracle: error
  symptom: "Error: empty String"
  telling: true
  message: "fails with pushdown: Error: NumberFormatException: empty String"
  wrong: with pushdown
  culprit: where
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n2], FILTER->=(CAST($0):VARCHAR, ''), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"query\":{\"term\":{\"n2\":{\"value\":\"\",\"boost\":1.0}}},\"_source\":{\"includes\":[\"n2\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[CAST($t0):VARCHAR], expr#8=['':VARCHAR], expr#9=[=($t7, $t8)], n2=[$t0], $condition=[$t9])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
