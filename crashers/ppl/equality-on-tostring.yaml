format: 1
language: ppl
same_as: like-on-tostring
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        flag: {type: boolean}
    docs: []
query: source=t | where tostring(flag) = 'a'
expect:
  columns: [flag]
  rows: []
finding:
  oracle: error
  symptom: "Error: Can't parse boolean value […]"
  telling: true
  message: "fails with pushdown: Error: IllegalArgumentException: Can't parse boolean value [a], expected [true] or [false]"
  wrong: with pushdown
  culprit: where
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[flag], FILTER->=(CAST($0):VARCHAR, 'a'), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"query\":{\"term\":{\"flag\":{\"value\":\"a\",\"boost\":1.0}}},\"_source\":{\"includes\":[\"flag\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[CAST($t0):VARCHAR], expr#8=['a'], expr#9=[=($t7, $t8)], flag=[$t0], $condition=[$t9])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
