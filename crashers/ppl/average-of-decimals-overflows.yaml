format: 1
language: ppl
same_as: average-of-decimals-truncated
family:
  traits: [avg]
  any_symptom: true
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs:
    - {id: 22}
    - {id: 13}
    - {id: 8}
    - {id: 21}
    - {id: 7}
    - {id: 12}
    - {id: 3}
query: source=t | stats avg(-1.5) as x2
expect:
  columns: [x2]
  rows:
  - [-1.5]
finding:
  oracle: error
  symptom: "Error: Value N cannot be represented as a DECIMAL(N, N)"
  telling: true
  message: "fails without pushdown: Error: ArithmeticException: Value -10.5 cannot be represented as a DECIMAL(6, 5)"
  wrong: without pushdown
  culprit: stats
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#2114541:LogicalAggregate.NONE.[](input=RelSubset#2114540,group={},x2=AVG($0)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"x2\":{\"avg\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQAU3sKICAiZHluYW1pY1BhcmFtIjogMCwKICAidHlwZSI6IHsKICAgICJ0eXBlIjogIkRPVUJMRSIsCiAgICAibnVsbGFibGUiOiB0cnVlCiAgfQp9\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"utcTimestamp\":1799063421211315311,\"SOURCES\":[2],\"DIGESTS\":[-1.5]}}}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], expr#2=[0], expr#3=[=($t1, $t2)], expr#4=[null:DECIMAL(38, 1)], expr#5=[CASE($t3, $t4, $t0)], expr#6=[CAST($t5):DECIMAL(6, 5)], expr#7=[/($t6, $t1)], expr#8=[CAST($t7):DECIMAL(6, 5)], x2=[$t8])\n    EnumerableAggregate(group=[{}], agg#0=[$SUM0($0)], agg#1=[COUNT()])\n      EnumerableCalc(expr#0..6=[{inputs}], expr#7=[-1.5:DECIMAL(2, 1)], $f0=[$t7])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
