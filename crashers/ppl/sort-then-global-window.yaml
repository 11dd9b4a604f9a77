format: 1
language: ppl
same_as: sort-then-dedup-crashes
fails_on: [opensearch-3.8]
passes_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | sort id | streamstats window=1 count() as x2 by id
expect:
  columns: [id, x2]
  rows: []
finding:
  oracle: error
  symptom: index out of bounds
  message: "fails without pushdown: index out of bounds: SQLException: index (1) must be less than size (1)"
  wrong: without pushdown
  culprit: streamstats
  plan: "EnumerableCalc(expr#0..8=[{inputs}], id=[$t0], x2=[$t8])\n  CalciteEnumerableTopK(sort0=[$7], dir0=[ASC], fetch=[10000])\n    EnumerableAggregate(group=[{0, 1, 2, 3, 4, 5, 6, 7}], x2=[COUNT()])\n      EnumerableHashJoin(condition=[AND(IS NOT DISTINCT FROM($0, $9), >=($8, $7), <=($8, $7))], joinType=[left])\n        EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[SORT->[{\n  \"id\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_first\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"sort\":[{\"id\":{\"order\":\"asc\",\"missing\":\"_first\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n        EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n          EnumerableCalc(expr#0..1=[{inputs}], __r_seq__=[$t1], __r_id__=[$t0])\n            EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n              CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id], SORT->[{\n  \"id\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_first\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]},\"sort\":[{\"id\":{\"order\":\"asc\",\"missing\":\"_first\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
