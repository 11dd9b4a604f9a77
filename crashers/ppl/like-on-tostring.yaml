format: 1
language: ppl
title: like on tostring of a number is pushed as a wildcard query, and fails
family:
  traits: [tostring, where]
  any_symptom: true
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | where like(tostring(id), '3')
expect:
  columns: [id]
  rows: []
finding:
  oracle: error
  symptom: "Error: Can only use wildcard queries on keyword and text fields - not on […]"
  telling: true
  message: "fails with pushdown: Error: QueryShardException: Can only use wildcard queries on keyword and text fields - not on [id] which is of type [integer]"
  wrong: with pushdown
  culprit: where
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id], FILTER->ILIKE(CAST($0):VARCHAR, '3', '\\'), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"query\":{\"wildcard\":{\"id\":{\"wildcard\":\"3\",\"case_insensitive\":true,\"boost\":1.0}}},\"_source\":{\"includes\":[\"id\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[CAST($t0):VARCHAR], expr#8=['3'], expr#9=['\\'], expr#10=[ILIKE($t7, $t8, $t9)], id=[$t0], $condition=[$t10])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
