format: 1
language: ppl
same_as: sort-twice-not-pushed
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        k2: {type: keyword}
    docs: []
query: union [ source=t | sort k2 | sort 1 id ] [ source=t | head ]
expect:
  columns: [id, k2]
  rows: []
finding:
  oracle: shape
  symptom: lost pushdown of LIMIT
  message: "not pushed: LIMIT"
  culprit: union
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableUnion(all=[true])\n    CalciteEnumerableTopK(sort0=[$0], dir0=[ASC-nulls-first], fetch=[1])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id, k2]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\",\"k2\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id, k2], LIMIT->10], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\",\"k2\"]}}, requestedTotalSize=10, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableUnion(all=[true])\n    EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n      EnumerableLimit(fetch=[1])\n        EnumerableSort(sort0=[$0], dir0=[ASC-nulls-first])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n    EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n      EnumerableLimit(fetch=[10])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
