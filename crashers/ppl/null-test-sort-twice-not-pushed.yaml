format: 1
language: ppl
same_as: sort-twice-not-pushed
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        k: {type: keyword}
    docs: []
query: source=t | where isnull(k) | sort id | sort 1 k
expect:
  columns: [id, k]
  rows: []
finding:
  oracle: shape
  symptom: lost pushdown of LIMIT
  message: "not pushed: LIMIT"
  culprit: sort
  plan: "EnumerableLimit(fetch=[10000])\n  CalciteEnumerableTopK(sort0=[$1], dir0=[ASC-nulls-first], fetch=[1])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id, k], FILTER->IS NULL($1)], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must_not\":[{\"exists\":{\"field\":\"k\",\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}},\"_source\":{\"includes\":[\"id\",\"k\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n    EnumerableLimit(fetch=[1])\n      EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n        EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NULL($t1)], proj#0..7=[{exprs}], $condition=[$t8])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
