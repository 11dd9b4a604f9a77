format: 1
language: ppl
title: After an eval overwrites a field, count of a field skips the rows in which another is null
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        big: {type: integer}
        k: {type: keyword}
        "n": {type: integer}
        tk: {type: keyword}
    docs:
    - {big: 1, k: a, tk: a}
query: source=t | eval big = n | stats count(k) as x5
expect:
  columns: [x5]
  rows:
  - [1]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: 0 instead of 1"
  wrong: with and without pushdown
  culprit: stats
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[FILTER->IS NOT NULL($1), AGGREGATION->rel#273951:LogicalAggregate.NONE.[](input=RelSubset#273928,group={},x5=COUNT($0)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"query\":{\"exists\":{\"field\":\"n\",\"boost\":1.0}},\"track_total_hits\":2147483647}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], x5=[COUNT($1)])\n    EnumerableCalc(expr#0..9=[{inputs}], expr#10=[IS NOT NULL($t2)], proj#0..9=[{exprs}], $condition=[$t10])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [1]
  extra: [0]
