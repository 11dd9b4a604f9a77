format: 1
language: ppl
title: A pushed sort fails on a field that one of two indexes lacks
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
    docs: []
  u:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t, u | sort k
expect:
  columns: [k, id]
  rows: []
finding:
  oracle: error
  symptom: "Error: No mapping found for […] in order to sort on"
  telling: true
  message: "fails with pushdown: Error: QueryShardException: No mapping found for [k] in order to sort on"
  wrong: with pushdown
  culprit: sort
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t,u]], PushDownContext=[[PROJECT->[k, id], SORT->[{\n  \"k\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_first\"\n  }\n}], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"k\",\"id\"]},\"sort\":[{\"k\":{\"order\":\"asc\",\"missing\":\"_first\"}}]}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$0], dir0=[ASC-nulls-first])\n    EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t,u]])\n"
