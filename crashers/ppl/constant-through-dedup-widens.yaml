format: 1
language: ppl
title: A constant comes out of a pushed dedup as a long, and a stats by it fails
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        js: {type: keyword}
    docs:
    - {js: a}
query: source=t | eval x1 = 1 | dedup js | stats count() as x2 by x1
expect:
  columns: [x1, x2]
  rows:
  - [1, 1]
finding:
  oracle: error
  symptom: number of another width
  message: "fails with pushdown: number of another width: ClassCastException: class java.lang.Long cannot be cast to class java.lang.Integer (java.lang.Long and java.lang.Integer are in module java.base of loader 'bootstrap')"
  wrong: with pushdown
  culprit: stats
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], x2=[$t1], x1=[$t0])\n    EnumerableAggregate(group=[{0}], x2=[COUNT()])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#123229:LogicalAggregate.NONE.[](input=LogicalProject#123227,group={0},agg#0=LITERAL_AGG(1)), PROJECT->[x1]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"js\":{\"terms\":{\"field\":\"js\",\"missing_bucket\":false,\"order\":\"asc\"}}}]},\"aggregations\":{\"$f1\":{\"top_hits\":{\"from\":0,\"size\":1,\"version\":false,\"seq_no_primary_term\":false,\"explain\":false,\"_source\":{\"includes\":[\"js\"],\"excludes\":[]},\"script_fields\":{\"x1\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQAU3sKICAiZHluYW1pY1BhcmFtIjogMCwKICAidHlwZSI6IHsKICAgICJ0eXBlIjogIkJJR0lOVCIsCiAgICAibnVsbGFibGUiOiB0cnVlCiAgfQp9\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"utcTimestamp\":1799075381249577607,\"SOURCES\":[2],\"DIGESTS\":[1]}},\"ignore_failure\":false}}}}}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], x2=[$t1], x1=[$t0])\n    EnumerableAggregate(group=[{1}], x2=[COUNT()])\n      EnumerableCalc(expr#0..2=[{inputs}], expr#3=[1], expr#4=[<=($t2, $t3)], proj#0..2=[{exprs}], $condition=[$t4])\n        EnumerableWindow(window#0=[window(partition {0} rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n          EnumerableCalc(expr#0..6=[{inputs}], expr#7=[1], expr#8=[IS NOT NULL($t0)], js=[$t0], x1=[$t7], $condition=[$t8])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
