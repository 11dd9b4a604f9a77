format: 1
language: ppl
title: With pushdown, a sorted chart gives null for a date with its own format
family:
  traits: [date format, stats]
  any_symptom: true
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        dt: {format: "yyyy/MM/dd", type: date}
    docs:
    - {dt: "2023/10/04"}
query: source=t | chart count() as x1 over dt | sort x1
expect:
  columns: [dt, x1]
  rows:
  - ["2023-10-04", 1]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [null, 1] instead of [\"2023-10-04\", 1]"
  wrong: with pushdown
  culprit: sort
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#411960:LogicalAggregate.NONE.[](input=RelSubset#411959,group={0},x1=COUNT()), SORT->[0], SORT_AGG_METRICS->[1 ASC FIRST], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"dt\":{\"terms\":{\"field\":\"dt\",\"value_type\":\"long\",\"size\":10000,\"min_doc_count\":1,\"shard_min_doc_count\":0,\"show_term_doc_count_error\":false,\"order\":[{\"_count\":\"asc\"},{\"_key\":\"asc\"}]}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n    EnumerableAggregate(group=[{0}], x1=[COUNT()])\n      EnumerableCalc(expr#0..6=[{inputs}], expr#7=[IS NOT NULL($t0)], proj#0..6=[{exprs}], $condition=[$t7])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["2023-10-04", 1]]
  extra: [[null, 1]]
