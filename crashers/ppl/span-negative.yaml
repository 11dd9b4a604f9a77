format: 1
language: ppl
title: Without pushdown, span puts -1 in bucket 0
family:
  traits: [negative value, span]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
    docs:
    - {n: -1}
query: source=t | stats count() as c by span(n, 2) as b
expect:
  columns: [b, c]
  rows:
  - [-2, 1]
finding:
  oracle: pushdown
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong without pushdown: [0, 1] instead of [-2, 1]"
  wrong: without pushdown
  culprit: stats
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#74293:LogicalAggregate.NONE.[](input=RelSubset#74292,group={0},c=COUNT()), PROJECT->[c, b], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"b\":{\"histogram\":{\"field\":\"n\",\"missing_bucket\":true,\"missing_order\":\"first\",\"order\":\"asc\",\"interval\":2.0}}}]}}}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], c=[$t1], b=[$t0])\n    EnumerableAggregate(group=[{0}], c=[COUNT()])\n      EnumerableCalc(expr#0..6=[{inputs}], expr#7=[2], expr#8=[null:NULL], expr#9=[SPAN($t0, $t7, $t8)], b=[$t9])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[-2, 1]]
  extra: [[0, 1]]
