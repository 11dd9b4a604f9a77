format: 1
language: ppl
title: A span of a decimal constant fails to compile
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | eval x3 = -1.5 | stats count() as x6 by span(x3, 2) as x3
expect:
  columns: [x3, x6]
  rows: []
finding:
  oracle: error
  symptom: "Error: Binary numeric promotion not possible on types \"number\" and \"number\""
  telling: true
  message: "fails with and without pushdown: Error: CompileException: Line 6, Column 55: Binary numeric promotion not possible on types \"java.math.BigDecimal\" and \"int\""
  wrong: with and without pushdown
  culprit: stats
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#154970:LogicalAggregate.NONE.[](input=RelSubset#154969,group={0},x6=COUNT()), PROJECT->[x6, x30], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"x30\":{\"terms\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQCz3sKICAib3AiOiB7CiAgICAibmFtZSI6ICJTUEFOIiwKICAgICJraW5kIjogIk9USEVSX0ZVTkNUSU9OIiwKICAgICJzeW50YXgiOiAiRlVOQ1RJT04iCiAgfSwKICAib3BlcmFuZHMiOiBbCiAgICB7CiAgICAgICJkeW5hbWljUGFyYW0iOiAwLAogICAgICAidHlwZSI6IHsKICAgICAgICAidHlwZSI6ICJERUNJTUFMIiwKICAgICAgICAibnVsbGFibGUiOiB0cnVlLAogICAgICAgICJwcmVjaXNpb24iOiAyLAogICAgICAgICJzY2FsZSI6IDEKICAgICAgfQogICAgfSwKICAgIHsKICAgICAgImR5bmFtaWNQYXJhbSI6IDEsCiAgICAgICJ0eXBlIjogewogICAgICAgICJ0eXBlIjogIklOVEVHRVIiLAogICAgICAgICJudWxsYWJsZSI6IHRydWUKICAgICAgfQogICAgfSwKICAgIHsKICAgICAgImxpdGVyYWwiOiBudWxsLAogICAgICAidHlwZSI6IHsKICAgICAgICAidHlwZSI6ICJOVUxMIiwKICAgICAgICAibnVsbGFibGUiOiB0cnVlCiAgICAgIH0KICAgIH0KICBdLAogICJjbGFzcyI6ICJvcmcub3BlbnNlYXJjaC5zcWwuZXhwcmVzc2lvbi5mdW5jdGlvbi5Vc2VyRGVmaW5lZEZ1bmN0aW9uQnVpbGRlciQxIiwKICAidHlwZSI6IHsKICAgICJ0eXBlIjogIkRFQ0lNQUwiLAogICAgIm51bGxhYmxlIjogZmFsc2UsCiAgICAicHJlY2lzaW9uIjogMTEsCiAgICAic2NhbGUiOiAxCiAgfSwKICAiZGV0ZXJtaW5pc3RpYyI6IHRydWUsCiAgImR5bmFtaWMiOiBmYWxzZQp9\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"utcTimestamp\":1798917786927503312,\"SOURCES\":[2,2],\"DIGESTS\":[-1.5,2]}},\"missing_bucket\":true,\"value_type\":\"double\",\"missing_order\":\"first\",\"order\":\"asc\"}}}]}}}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
