format: 1
language: ppl
title: Without pushdown, no plan is found for an aggregate of a date function after a scalar subsearch
family:
  traits: [stats, subquery]
fails_on: [opensearch-3.8]
passes_on: [opensearch-3.5]
indexes:
  u:
    mappings:
      properties:
        ts: {type: date}
    docs: []
query: source=u | eval x2 = [ source=u ] | stats count(microsecond(ts)) as x9
expect:
  columns: [x9]
  rows:
  - [0]
finding:
  oracle: error
  symptom: "Error: There are not enough rules to produce a node with desired properties: convention=ENUMERABLE, sort=[…]."
  telling: true
  message: "fails without pushdown: Error: SQLException: There are not enough rules to produce a node with desired properties: convention=ENUMERABLE, sort=[]."
  wrong: without pushdown
  culprit: stats
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[AGGREGATION->rel#1537957:LogicalAggregate.NONE.[](input=RelSubset#1537956,group={},x9=COUNT($0)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"x9\":{\"value_count\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQB33sKICAib3AiOiB7CiAgICAibmFtZSI6ICJNSUNST1NFQ09ORCIsCiAgICAia2luZCI6ICJPVEhFUl9GVU5DVElPTiIsCiAgICAic3ludGF4IjogIkZVTkNUSU9OIgogIH0sCiAgIm9wZXJhbmRzIjogWwogICAgewogICAgICAiZHluYW1pY1BhcmFtIjogMCwKICAgICAgInR5cGUiOiB7CiAgICAgICAgInVkdCI6ICJFWFBSX1RJTUVTVEFNUCIsCiAgICAgICAgInR5cGUiOiAiVkFSQ0hBUiIsCiAgICAgICAgIm51bGxhYmxlIjogdHJ1ZSwKICAgICAgICAicHJlY2lzaW9uIjogLTEKICAgICAgfQogICAgfQogIF0sCiAgImNsYXNzIjogIm9yZy5vcGVuc2VhcmNoLnNxbC5leHByZXNzaW9uLmZ1bmN0aW9uLlVzZXJEZWZpbmVkRnVuY3Rpb25CdWlsZGVyJDEiLAogICJ0eXBlIjogewogICAgInR5cGUiOiAiSU5URUdFUiIsCiAgICAibnVsbGFibGUiOiB0cnVlCiAgfSwKICAiZGV0ZXJtaW5pc3RpYyI6IHRydWUsCiAgImR5bmFtaWMiOiBmYWxzZQp9\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"utcTimestamp\":1798909240240311659,\"SOURCES\":[0],\"DIGESTS\":[\"ts\"]}}}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
