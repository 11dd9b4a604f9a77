format: 1
language: ppl
same_as: sort-twice-after-stats
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
    docs:
    - {n: 1}
    - {n: 2}
    - {n: 1}
query: source=t | chart count() as x4 over n | sort x4
expect:
  columns: [n, x4]
  rows:
  - [2, 1]
  - [1, 2]
  ordered: true
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: order
  message: "wrong with pushdown: order [1, 2], [2, 1] instead of [2, 1], [1, 2]"
  wrong: with pushdown
  culprit: sort
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#2493858:LogicalAggregate.NONE.[](input=RelSubset#2493857,group={0},x4=COUNT()), SORT->[0], SORT_AGG_METRICS->[1 ASC FIRST], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"n\":{\"terms\":{\"field\":\"n\",\"size\":10000,\"min_doc_count\":1,\"shard_min_doc_count\":0,\"show_term_doc_count_error\":false,\"order\":{\"_key\":\"asc\"}}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n    EnumerableAggregate(group=[{0}], x4=[COUNT()])\n      EnumerableCalc(expr#0..6=[{inputs}], expr#7=[IS NOT NULL($t0)], proj#0..6=[{exprs}], $condition=[$t7])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[2, 1], [1, 2]]
  extra: [[1, 2], [2, 1]]
