format: 1
language: ppl
title: A pushed stats by a computed address fails
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        addr: {type: ip}
    docs:
    - {addr: "10.0.1.0"}
query: source=t | eval x2 = coalesce(addr) | stats count() as count by x2
expect:
  columns: [x2, count]
  rows:
  - ["10.0.1.0", 1]
finding:
  oracle: error
  symptom: "Error: encoded bytes are of incorrect length"
  telling: true
  message: "fails with pushdown: Error: SQLException: exception while executing query: encoded bytes are of incorrect length"
  wrong: with pushdown
  culprit: stats
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#301453:LogicalAggregate.NONE.[](input=RelSubset#301452,group={0},count=COUNT()), PROJECT->[count, x2], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"x2\":{\"terms\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQBznsKICAib3AiOiB7CiAgICAibmFtZSI6ICJDT0FMRVNDRSIsCiAgICAia2luZCI6ICJPVEhFUl9GVU5DVElPTiIsCiAgICAic3ludGF4IjogIkZVTkNUSU9OIgogIH0sCiAgIm9wZXJhbmRzIjogWwogICAgewogICAgICAiZHluYW1pY1BhcmFtIjogMCwKICAgICAgInR5cGUiOiB7CiAgICAgICAgInVkdCI6ICJFWFBSX0lQIiwKICAgICAgICAidHlwZSI6ICJPVEhFUiIsCiAgICAgICAgIm51bGxhYmxlIjogdHJ1ZQogICAgICB9CiAgICB9CiAgXSwKICAiY2xhc3MiOiAib3JnLm9wZW5zZWFyY2guc3FsLmV4cHJlc3Npb24uZnVuY3Rpb24uVXNlckRlZmluZWRGdW5jdGlvbkJ1aWxkZXIkMSIsCiAgInR5cGUiOiB7CiAgICAidWR0IjogIkVYUFJfSVAiLAogICAgInR5cGUiOiAiT1RIRVIiLAogICAgIm51bGxhYmxlIjogdHJ1ZQogIH0sCiAgImRldGVybWluaXN0aWMiOiB0cnVlLAogICJkeW5hbWljIjogZmFsc2UKfQ==\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"utcTimestamp\":1798917860335160925,\"SOURCES\":[0],\"DIGESTS\":[\"addr\"]}},\"missing_bucket\":true,\"value_type\":\"ip\",\"missing_order\":\"first\",\"order\":\"asc\"}}}]}}}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], count=[$t1], x2=[$t0])\n    EnumerableAggregate(group=[{0}], count=[COUNT()])\n      EnumerableCalc(expr#0..6=[{inputs}], expr#7=[COALESCE($t0)], x2=[$t7])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
