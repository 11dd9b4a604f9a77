format: 1
language: ppl
title: A pushed count of text leaves out the empty string
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        tk: {fields: {raw: {type: keyword}}, type: text}
    docs:
    - {tk: null}
    - {tk: a}
    - {tk: ab}
    - {tk: a}
    - {tk: b}
    - {tk: ""}
    - {tk: ab}
query: source=t | stats count(tk) as x1
expect:
  columns: [x1]
  rows:
  - [6]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: 5 instead of 6"
  wrong: with pushdown
  culprit: stats
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[FILTER->IS NOT NULL($0), AGGREGATION->rel#664233:LogicalAggregate.NONE.[](input=RelSubset#664232,group={},x1=COUNT($0)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"query\":{\"exists\":{\"field\":\"tk\",\"boost\":1.0}},\"track_total_hits\":2147483647}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], x1=[COUNT($0)])\n    EnumerableCalc(expr#0..6=[{inputs}], expr#7=[IS NOT NULL($t0)], proj#0..6=[{exprs}], $condition=[$t7])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [6]
  extra: [5]
