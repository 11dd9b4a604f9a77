format: 1
language: ppl
title: Of two sorts after stats, the earlier direction wins
link: https://github.com/opensearch-project/sql/issues/5125
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
    docs:
    - {k: a}
    - {k: b}
query: source=t | stats count() as c by k | sort k | sort - k
expect:
  columns: [k, c]
  rows:
  - [b, 1]
  - [a, 1]
  ordered: true
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: order
  message: "wrong with pushdown: order [\"a\", 1], [\"b\", 1] instead of [\"b\", 1], [\"a\", 1]"
  wrong: with pushdown
  culprit: sort
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#731952:LogicalAggregate.NONE.[](input=RelSubset#731951,group={0},c=COUNT()), PROJECT->[c, k], SORT->[1 DESC LAST], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"k\":{\"terms\":{\"field\":\"k\",\"missing_bucket\":true,\"missing_order\":\"first\",\"order\":\"asc\"}}}]}}}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$1], dir0=[DESC-nulls-last])\n    EnumerableCalc(expr#0..1=[{inputs}], c=[$t1], k=[$t0])\n      EnumerableAggregate(group=[{0}], c=[COUNT()])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[b, 1], [a, 1]]
  extra: [[a, 1], [b, 1]]
