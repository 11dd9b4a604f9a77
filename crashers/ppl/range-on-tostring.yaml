format: 1
language: ppl
same_as: like-on-tostring
family:
  traits: [tostring, where]
  any_symptom: true
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  u:
    mappings:
      properties:
        small: {type: integer}
    docs:
    - {small: 12}
query: source=u | where tostring(small) > '3'
expect:
  columns: [small]
  rows: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra 12"
  wrong: with pushdown
  culprit: where
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[small], FILTER->>(CAST($0):VARCHAR, '3'), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"query\":{\"range\":{\"small\":{\"from\":\"3\",\"to\":null,\"include_lower\":false,\"include_upper\":true,\"boost\":1.0}}},\"_source\":{\"includes\":[\"small\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[CAST($t0):VARCHAR], expr#8=['3'], expr#9=[>($t7, $t8)], small=[$t0], $condition=[$t9])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n"
  extra: [12]
