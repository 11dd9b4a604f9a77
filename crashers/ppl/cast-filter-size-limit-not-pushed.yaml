format: 1
language: ppl
same_as: two-filters-size-limit-not-pushed
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
    docs: []
query: source=t | where cast(n as BOOLEAN) | eval x1 = n | where n = 1
expect:
  columns: [n, x1]
  rows: []
finding:
  oracle: shape
  symptom: lost pushdown of SIZE_LIMIT
  message: "not pushed: SIZE_LIMIT"
  culprit: where
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0=[{inputs}], n=[$t0], x1=[$t0])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n], FILTER-><>($0, 0), FILTER->=($0, 1)], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"bool\":{\"filter\":[{\"bool\":{\"must\":[{\"exists\":{\"field\":\"n\",\"boost\":1.0}}],\"must_not\":[{\"term\":{\"n\":{\"value\":0,\"boost\":1.0}}}],\"adjust_pure_negative\":true,\"boost\":1.0}},{\"term\":{\"n\":{\"value\":1,\"boost\":1.0}}}],\"adjust_pure_negative\":true,\"boost\":1.0}},\"_source\":{\"includes\":[\"n\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[1], expr#8=[=($t0, $t7)], n=[$t0], x1=[$t0], $condition=[$t8])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
