format: 1
language: ppl
title: A sort on two copies of one expression is not pushed down
family:
  traits: [one expression twice, sort]
  any_symptom: true
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | eval id = abs(id) | eval x1 = id | sort id, x1
expect:
  columns: [id, x1]
  rows: []
finding:
  oracle: shape
  symptom: lost pushdown of SORT_EXPR
  message: "not pushed: SORT_EXPR"
  culprit: sort
  plan: "EnumerableSort(sort0=[$0], sort1=[$1], dir0=[ASC-nulls-first], dir1=[ASC-nulls-first])\n  EnumerableCalc(expr#0=[{inputs}], expr#1=[ABS($t0)], id=[$t1], x1=[$t1])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$0], sort1=[$1], dir0=[ASC-nulls-first], dir1=[ASC-nulls-first])\n    EnumerableCalc(expr#0..6=[{inputs}], expr#7=[ABS($t0)], id=[$t7], x1=[$t7])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
