format: 1
language: ppl
same_as: sort-on-one-expression-twice-not-pushed
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | eval x2 = abs(id) | eval x3 = abs(id) | sort x2, x3
expect:
  columns: [id, x2, x3]
  rows: []
finding:
  oracle: shape
  symptom: lost pushdown of SORT_EXPR
  message: "not pushed: SORT_EXPR"
  culprit: sort
  plan: "EnumerableSort(sort0=[$1], sort1=[$2], dir0=[ASC-nulls-first], dir1=[ASC-nulls-first])\n  EnumerableCalc(expr#0=[{inputs}], expr#1=[ABS($t0)], proj#0..1=[{exprs}], x3=[$t1])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$1], sort1=[$2], dir0=[ASC-nulls-first], dir1=[ASC-nulls-first])\n    EnumerableCalc(expr#0..6=[{inputs}], expr#7=[ABS($t0)], id=[$t0], x2=[$t7], x3=[$t7])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
