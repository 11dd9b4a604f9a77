format: 1
language: ppl
same_as: group-by-computed-address
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs:
    - {id: 1}
query: source=t | eval x2 = cast('10.0.0.5' as IP) | stats count() as count by x2
expect:
  columns: [x2, count]
  rows:
  - ["10.0.0.5", 1]
finding:
  oracle: error
  symptom: "Error: addr is of illegal length"
  telling: true
  message: "fails with pushdown: Error: UnknownHostException: addr is of illegal length"
  wrong: with pushdown
  culprit: stats
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#3206965:LogicalAggregate.NONE.[](input=RelSubset#3206964,group={0},count=COUNT()), PROJECT->[count, x2], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"x2\":{\"terms\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQByXsKICAib3AiOiB7CiAgICAibmFtZSI6ICJJUCIsCiAgICAia2luZCI6ICJPVEhFUl9GVU5DVElPTiIsCiAgICAic3ludGF4IjogIkZVTkNUSU9OIgogIH0sCiAgIm9wZXJhbmRzIjogWwogICAgewogICAgICAiZHluYW1pY1BhcmFtIjogMCwKICAgICAgInR5cGUiOiB7CiAgICAgICAgInR5cGUiOiAiVkFSQ0hBUiIsCiAgICAgICAgIm51bGxhYmxlIjogdHJ1ZSwKICAgICAgICAicHJlY2lzaW9uIjogLTEKICAgICAgfQogICAgfQogIF0sCiAgImNsYXNzIjogIm9yZy5vcGVuc2VhcmNoLnNxbC5leHByZXNzaW9uLmZ1bmN0aW9uLlVzZXJEZWZpbmVkRnVuY3Rpb25CdWlsZGVyJDEiLAogICJ0eXBlIjogewogICAgInVkdCI6ICJFWFBSX0lQIiwKICAgICJ0eXBlIjogIk9USEVSIiwKICAgICJudWxsYWJsZSI6IHRydWUKICB9LAogICJkZXRlcm1pbmlzdGljIjogdHJ1ZSwKICAiZHluYW1pYyI6IGZhbHNlCn0=\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"utcTimestamp\":1799065592987134524,\"SOURCES\":[2],\"DIGESTS\":[\"10.0.0.5\"]}},\"missing_bucket\":true,\"value_type\":\"ip\",\"missing_order\":\"first\",\"order\":\"asc\"}}}]}}}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], count=[$t1], x2=[$t0])\n    EnumerableAggregate(group=[{0}], count=[COUNT()])\n      EnumerableCalc(expr#0..6=[{inputs}], expr#7=['10.0.0.5':VARCHAR], expr#8=[IP($t7)], x2=[$t8])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
