format: 1
language: ppl
same_as: scalar-max-untyped
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
    docs: []
query: source=t | eval x1 = max(n) | sort x1
expect:
  columns: [n, x1]
  rows: []
finding:
  oracle: shape
  symptom: lost pushdown of SORT_EXPR
  message: "not pushed: SORT_EXPR"
  culprit: sort
  plan: "CalciteEnumerableTopK(sort0=[$1], dir0=[ASC-nulls-first], fetch=[10000])\n  EnumerableCalc(expr#0=[{inputs}], expr#1=[SCALAR_MAX($t0)], proj#0..1=[{exprs}])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n    EnumerableCalc(expr#0..6=[{inputs}], expr#7=[SCALAR_MAX($t0)], n=[$t0], x1=[$t7])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
