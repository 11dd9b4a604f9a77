format: 1
language: ppl
title: A pushed sort takes a missing integer for the least one
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
        "n": {type: integer}
    docs:
    - {k: a}
    - {n: -2147483648}
query: source=t | sort n, k
expect:
  columns: [k, n]
  rows:
  - [a, null]
  - [null, -2147483648]
  ordered: true
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: order
  message: "wrong with pushdown: order [null, -2147483648], [\"a\", null] instead of [\"a\", null], [null, -2147483648]"
  wrong: with pushdown
  culprit: sort
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n, k], SORT->[{\n  \"n\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_first\"\n  }\n}, {\n  \"k\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_first\"\n  }\n}], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\",\"k\"]},\"sort\":[{\"n\":{\"order\":\"asc\",\"missing\":\"_first\"}},{\"k\":{\"order\":\"asc\",\"missing\":\"_first\"}}]}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$0], sort1=[$1], dir0=[ASC-nulls-first], dir1=[ASC-nulls-first])\n    EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[a, null], [null, -2147483648]]
  extra: [[null, -2147483648], [a, null]]
