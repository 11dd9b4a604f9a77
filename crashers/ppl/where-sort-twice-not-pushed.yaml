format: 1
language: ppl
same_as: sort-twice-not-pushed
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        flag: {type: boolean}
        k: {type: keyword}
    docs: []
query: source=t | where flag | sort k | sort 1 flag
expect:
  columns: [flag, k]
  rows: []
finding:
  oracle: shape
  symptom: lost pushdown of LIMIT
  message: "not pushed: LIMIT"
  culprit: sort
  plan: "EnumerableLimit(fetch=[10000])\n  CalciteEnumerableTopK(sort0=[$0], dir0=[ASC-nulls-first], fetch=[1])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[flag, k], FILTER->$0], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"term\":{\"flag\":{\"value\":true,\"boost\":1.0}}},\"_source\":{\"includes\":[\"flag\",\"k\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n    EnumerableLimit(fetch=[1])\n      EnumerableSort(sort0=[$0], dir0=[ASC-nulls-first])\n        EnumerableCalc(expr#0..7=[{inputs}], proj#0..7=[{exprs}], $condition=[$t0])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
