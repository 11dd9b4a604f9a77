format: 1
language: ppl
same_as: merged-timestamp-is-string
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        ts: {type: date}
    docs: []
query: source=t | addcoltotals id
expect:
  columns: [id, ts]
  rows:
  - [null, null]
finding:
  oracle: pushdown
  symptom: a column has type timestamp as string
  telling: true
  difference: columns
  message: "wrong with and without pushdown: columns [\"id:bigint\", \"ts:string\"] instead of [\"id\", \"ts:timestamp\"]"
  wrong: with and without pushdown
  culprit: addcoltotals
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableUnion(all=[true])\n    EnumerableCalc(expr#0..1=[{inputs}], expr#2=[CAST($t0):BIGINT NOT NULL], id=[$t2], ts=[$t1])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id, ts], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\",\"ts\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n    EnumerableCalc(expr#0=[{inputs}], expr#1=[null:EXPR_TIMESTAMP VARCHAR], proj#0..1=[{exprs}])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#370663:LogicalAggregate.NONE.[](input=RelSubset#370662,group={},id=SUM($0)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"id\":{\"sum\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQBFHsKICAib3AiOiB7CiAgICAibmFtZSI6ICJDQVNUIiwKICAgICJraW5kIjogIkNBU1QiLAogICAgInN5bnRheCI6ICJTUEVDSUFMIgogIH0sCiAgIm9wZXJhbmRzIjogWwogICAgewogICAgICAiZHluYW1pY1BhcmFtIjogMCwKICAgICAgInR5cGUiOiB7CiAgICAgICAgInR5cGUiOiAiSU5URUdFUiIsCiAgICAgICAgIm51bGxhYmxlIjogdHJ1ZQogICAgICB9CiAgICB9CiAgXSwKICAidHlwZSI6IHsKICAgICJ0eXBlIjogIkJJR0lOVCIsCiAgICAibnVsbGFibGUiOiBmYWxzZQogIH0KfQ==\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"utcTimestamp\":1798917734139141404,\"SOURCES\":[0],\"DIGESTS\":[\"id\"]}}}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableUnion(all=[true])\n    EnumerableCalc(expr#0..7=[{inputs}], expr#8=[CAST($t0):BIGINT NOT NULL], id=[$t8], ts=[$t1])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n    EnumerableCalc(expr#0=[{inputs}], expr#1=[null:EXPR_TIMESTAMP VARCHAR], proj#0..1=[{exprs}])\n      EnumerableAggregate(group=[{}], id=[SUM($0)])\n        EnumerableCalc(expr#0..7=[{inputs}], expr#8=[CAST($t0):BIGINT NOT NULL], id0=[$t8])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[id, "ts:timestamp"]]
  extra: [["id:bigint", "ts:string"]]
