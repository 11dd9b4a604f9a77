format: 1
language: ppl
same_as: count-after-overwrite-tests-other-field
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        js: {type: keyword}
        k: {type: keyword}
    docs:
    - {k: a}
query: source=t | stats max(k) as x2 by js | stats count(x2) as x3
expect:
  columns: [x3]
  rows:
  - [1]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: 0 instead of 1"
  wrong: with and without pushdown
  culprit: stats
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], x3=[COUNT($1)])\n    EnumerableCalc(expr#0..1=[{inputs}], expr#2=[IS NOT NULL($t0)], proj#0..1=[{exprs}], $condition=[$t2])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#2457140:LogicalAggregate.NONE.[](input=RelSubset#2457139,group={0},x2=MAX($1))], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"js\":{\"terms\":{\"field\":\"js\",\"missing_bucket\":true,\"missing_order\":\"first\",\"order\":\"asc\"}}}]},\"aggregations\":{\"x2\":{\"top_hits\":{\"from\":0,\"size\":1,\"version\":false,\"seq_no_primary_term\":false,\"explain\":false,\"_source\":false,\"fields\":[{\"field\":\"k\"}],\"sort\":[{\"k\":{\"order\":\"desc\"}}]}}}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], x3=[COUNT($1)])\n    EnumerableCalc(expr#0..1=[{inputs}], expr#2=[IS NOT NULL($t0)], proj#0..1=[{exprs}], $condition=[$t2])\n      EnumerableAggregate(group=[{0}], x2=[MAX($1)])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [1]
  extra: [0]
