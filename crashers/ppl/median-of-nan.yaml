format: 1
language: ppl
same_as: sort-on-nan
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs:
    - {id: 7}
query: source=t | stats median(acos(id)) as x1
expect:
  columns: [x1]
  rows:
  - [null]
finding:
  oracle: error
  symptom: "Error: Cannot add NaN to t-digest"
  telling: true
  message: "fails with and without pushdown: Error: IllegalArgumentException: Cannot add NaN to t-digest"
  wrong: with and without pushdown
  culprit: stats
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#3248179:LogicalAggregate.NONE.[](input=RelSubset#3248178,group={},x1=percentile_approx($0, $1, $2)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"x1\":{\"percentiles\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQA4nsKICAib3AiOiB7CiAgICAibmFtZSI6ICJBQ09TIiwKICAgICJraW5kIjogIk9USEVSX0ZVTkNUSU9OIiwKICAgICJzeW50YXgiOiAiRlVOQ1RJT04iCiAgfSwKICAib3BlcmFuZHMiOiBbCiAgICB7CiAgICAgICJkeW5hbWljUGFyYW0iOiAwLAogICAgICAidHlwZSI6IHsKICAgICAgICAidHlwZSI6ICJJTlRFR0VSIiwKICAgICAgICAibnVsbGFibGUiOiB0cnVlCiAgICAgIH0KICAgIH0KICBdCn0=\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"utcTimestamp\":1799062876316201485,\"SOURCES\":[0],\"DIGESTS\":[\"id\"]}},\"percents\":[50.0],\"keyed\":true,\"tdigest\":{\"compression\":100.0}}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], x1=[percentile_approx($0, $1, $2)])\n    EnumerableCalc(expr#0..6=[{inputs}], expr#7=[ACOS($t0)], expr#8=[50.0:DECIMAL(3, 1)], expr#9=[FLAG(DOUBLE)], $f1=[$t7], $f2=[$t8], $f3=[$t9])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
