format: 1
language: ppl
title: After a filter and a sort, a filter with a function is not pushed down
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        k2: {type: keyword}
    docs: []
query: source=t | where k2 = 'c a' | sort id | where md5(k2) = 'cacd42d97b0e1912b048e63bbef90540'
expect:
  columns: [id, k2]
  rows: []
finding:
  oracle: shape
  symptom: lost pushdown of SCRIPT
  message: "not pushed: SCRIPT"
  culprit: where
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id, k2], FILTER->=($1, 'c a'), SORT->[{\n  \"id\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_first\"\n  }\n}], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"query\":{\"term\":{\"k2\":{\"value\":\"c a\",\"boost\":1.0}}},\"_source\":{\"includes\":[\"id\",\"k2\"],\"excludes\":[]},\"sort\":[{\"id\":{\"order\":\"asc\",\"missing\":\"_first\"}}]}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$0], dir0=[ASC-nulls-first])\n    EnumerableCalc(expr#0..7=[{inputs}], expr#8=['c a':VARCHAR], expr#9=[=($t1, $t8)], proj#0..1=[{exprs}], $condition=[$t9])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
