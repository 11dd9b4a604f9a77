format: 1
language: ppl
same_as: sum-of-nothing-is-zero
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | addcoltotals id
expect:
  columns: [id]
  rows:
  - [null]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: 0 instead of null"
  wrong: with pushdown
  culprit: addcoltotals
  plan: "EnumerableCalc(expr#0..1=[{inputs}], id=[$t0])\n  CalciteEnumerableTopK(sort0=[$1], dir0=[ASC], fetch=[10000])\n    EnumerableUnion(all=[true])\n      EnumerableCalc(expr#0=[{inputs}], expr#1=[CAST($t0):BIGINT NOT NULL], expr#2=[0], id=[$t1], _addcoltotals_order_=[$t2])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n      EnumerableCalc(expr#0=[{inputs}], expr#1=[1], proj#0..1=[{exprs}])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#975849:LogicalAggregate.NONE.[](input=RelSubset#975848,group={},id=SUM($0))], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"id\":{\"sum\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQBFHsKICAib3AiOiB7CiAgICAibmFtZSI6ICJDQVNUIiwKICAgICJraW5kIjogIkNBU1QiLAogICAgInN5bnRheCI6ICJTUEVDSUFMIgogIH0sCiAgIm9wZXJhbmRzIjogWwogICAgewogICAgICAiZHluYW1pY1BhcmFtIjogMCwKICAgICAgInR5cGUiOiB7CiAgICAgICAgInR5cGUiOiAiSU5URUdFUiIsCiAgICAgICAgIm51bGxhYmxlIjogdHJ1ZQogICAgICB9CiAgICB9CiAgXSwKICAidHlwZSI6IHsKICAgICJ0eXBlIjogIkJJR0lOVCIsCiAgICAibnVsbGFibGUiOiBmYWxzZQogIH0KfQ==\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"utcTimestamp\":1798915812554987824,\"SOURCES\":[0],\"DIGESTS\":[\"id\"]}}}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..1=[{inputs}], id=[$t0])\n  EnumerableLimit(fetch=[10000])\n    EnumerableSort(sort0=[$1], dir0=[ASC])\n      EnumerableUnion(all=[true])\n        EnumerableCalc(expr#0..6=[{inputs}], expr#7=[CAST($t0):BIGINT NOT NULL], expr#8=[0], id=[$t7], _addcoltotals_order_=[$t8])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n        EnumerableCalc(expr#0=[{inputs}], expr#1=[1], proj#0..1=[{exprs}])\n          EnumerableAggregate(group=[{}], id=[SUM($0)])\n            EnumerableCalc(expr#0..6=[{inputs}], expr#7=[CAST($t0):BIGINT NOT NULL], id0=[$t7])\n              CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [null]
  extra: [0]
