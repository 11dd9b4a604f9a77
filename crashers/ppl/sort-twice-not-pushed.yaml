format: 1
language: ppl
title: After two sorts in a row, neither the sort nor the limit is pushed down
family:
  traits: [sort twice]
  any_symptom: true
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
        "n": {type: integer}
    docs: []
query: source=t | sort k | sort n | head
expect:
  columns: [k, n]
  rows: []
finding:
  oracle: shape
  symptom: lost pushdown of SORT
  message: "not pushed: SORT, LIMIT"
  culprit: head
  plan: "EnumerableLimit(fetch=[10000])\n  CalciteEnumerableTopK(sort0=[$0], dir0=[ASC-nulls-first], fetch=[10])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n, k]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\",\"k\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n    EnumerableLimit(fetch=[10])\n      EnumerableSort(sort0=[$0], dir0=[ASC-nulls-first])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
