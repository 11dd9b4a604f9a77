format: 1
language: ppl
same_as: merged-anti-join-loses-null
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        k2: {type: keyword}
        "n": {type: integer}
    docs:
    - {k2: redo}
  u:
    mappings:
      properties:
        "n": {type: integer}
    docs: []
query: source=t | join type=anti n [ source=u | where isnotnull(n) ] | where k2 between 'redo' and 'redo'
expect:
  columns: [k2, n]
  rows:
  - [redo, null]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing [\"redo\", null]"
  wrong: with pushdown
  culprit: where
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableMergeJoin(condition=[=($0, $2)], joinType=[anti])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n, k2], FILTER->=($1, 'redo'), SORT->[{\n  \"n\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"term\":{\"k2\":{\"value\":\"redo\",\"boost\":1.0}}},\"_source\":{\"includes\":[\"n\",\"k2\"],\"excludes\":[]},\"sort\":[{\"n\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[n], FILTER->IS NOT NULL($0), SORT->[{\n  \"n\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"exists\":{\"field\":\"n\",\"boost\":1.0}},\"_source\":{\"includes\":[\"n\"],\"excludes\":[]},\"sort\":[{\"n\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableHashJoin(condition=[=($0, $2)], joinType=[anti])\n    EnumerableCalc(expr#0..7=[{inputs}], expr#8=['redo':VARCHAR], expr#9=[=($t1, $t8)], proj#0..1=[{exprs}], $condition=[$t9])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n    EnumerableCalc(expr#0..6=[{inputs}], expr#7=[IS NOT NULL($t0)], n=[$t0], $condition=[$t7])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n"
  missing: [[redo, null]]
