format: 1
language: ppl
title: Without pushdown, the average of decimals keeps only five places
family:
  traits: [avg, case]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
    docs:
    - {k: a}
    - {k: b}
    - {}
query: source=t | stats avg(if(isnull(k), 1, -1.5)) as x6
expect:
  count: 1
finding:
  oracle: pushdown
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong without pushdown: -0.66666 instead of -0.6666666666666666"
  wrong: without pushdown
  culprit: stats
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#3848878:LogicalAggregate.NONE.[](input=RelSubset#3848877,group={},x6=AVG($0)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"x6\":{\"avg\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQCsXsKICAib3AiOiB7CiAgICAibmFtZSI6ICJDQVNFIiwKICAgICJraW5kIjogIkNBU0UiLAogICAgInN5bnRheCI6ICJTUEVDSUFMIgogIH0sCiAgIm9wZXJhbmRzIjogWwogICAgewogICAgICAib3AiOiB7CiAgICAgICAgIm5hbWUiOiAiSVMgTlVMTCIsCiAgICAgICAgImtpbmQiOiAiSVNfTlVMTCIsCiAgICAgICAgInN5bnRheCI6ICJQT1NURklYIgogICAgICB9LAogICAgICAib3BlcmFuZHMiOiBbCiAgICAgICAgewogICAgICAgICAgImR5bmFtaWNQYXJhbSI6IDAsCiAgICAgICAgICAidHlwZSI6IHsKICAgICAgICAgICAgInR5cGUiOiAiVkFSQ0hBUiIsCiAgICAgICAgICAgICJudWxsYWJsZSI6IHRydWUsCiAgICAgICAgICAgICJwcmVjaXNpb24iOiAtMQogICAgICAgICAgfQogICAgICAgIH0KICAgICAgXQogICAgfSwKICAgIHsKICAgICAgImR5bmFtaWNQYXJhbSI6IDEsCiAgICAgICJ0eXBlIjogewogICAgICAgICJ0eXBlIjogIklOVEVHRVIiLAogICAgICAgICJudWxsYWJsZSI6IHRydWUKICAgICAgfQogICAgfSwKICAgIHsKICAgICAgImR5bmFtaWNQYXJhbSI6IDIsCiAgICAgICJ0eXBlIjogewogICAgICAgICJ0eXBlIjogIkRFQ0lNQUwiLAogICAgICAgICJudWxsYWJsZSI6IHRydWUsCiAgICAgICAgInByZWNpc2lvbiI6IDIsCiAgICAgICAgInNjYWxlIjogMQogICAgICB9CiAgICB9CiAgXQp9\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"utcTimestamp\":1799062008314022805,\"SOURCES\":[0,2,2],\"DIGESTS\":[\"k\",1,-1.5]}}}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], expr#2=[0], expr#3=[=($t1, $t2)], expr#4=[null:DECIMAL(38, 1)], expr#5=[CASE($t3, $t4, $t0)], expr#6=[CAST($t5):DECIMAL(15, 5)], expr#7=[/($t6, $t1)], expr#8=[CAST($t7):DECIMAL(15, 5)], x6=[$t8])\n    EnumerableAggregate(group=[{}], agg#0=[$SUM0($0)], agg#1=[COUNT()])\n      EnumerableCalc(expr#0..6=[{inputs}], expr#7=[IS NULL($t0)], expr#8=[1], expr#9=[-1.5:DECIMAL(2, 1)], expr#10=[CASE($t7, $t8, $t9)], $f1=[$t10])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [-0.6666666666666666]
  extra: [-0.66666]
