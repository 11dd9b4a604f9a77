format: 1
language: ppl
title: timestampadd fails in a pushed script
family:
  traits: [timestampadd]
  any_symptom: true
fails_on: [opensearch-3.8]
passes_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        ts: {type: date}
    docs: []
query: source=t | stats count(timestampadd(HOUR, 1, ts)) as x2
expect:
  columns: [x2]
  rows:
  - [0]
finding:
  oracle: error
  symptom: "Error: TimestampAddFunction$TimestampAddImplementor.timestampAdd(String,number,ExprValue)"
  telling: true
  message: "fails with pushdown: Error: NoSuchMethodException: org.opensearch.sql.expression.function.udf.datetime.TimestampAddFunction$TimestampAddImplementor.timestampAdd(java.lang.String,java.lang.Integer,org.opensearch.sql.data.model.ExprValue)"
  wrong: with pushdown
  culprit: stats
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#1376868:LogicalAggregate.NONE.[](input=RelSubset#1376867,group={},x2=COUNT($0)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"x2\":{\"value_count\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQDD3sKICAib3AiOiB7CiAgICAibmFtZSI6ICJUSU1FU1RBTVBBREQiLAogICAgImtpbmQiOiAiT1RIRVJfRlVOQ1RJT04iLAogICAgInN5bnRheCI6ICJGVU5DVElPTiIKICB9LAogICJvcGVyYW5kcyI6IFsKICAgIHsKICAgICAgImR5bmFtaWNQYXJhbSI6IDAsCiAgICAgICJ0eXBlIjogewogICAgICAgICJ0eXBlIjogIlZBUkNIQVIiLAogICAgICAgICJudWxsYWJsZSI6IHRydWUsCiAgICAgICAgInByZWNpc2lvbiI6IC0xCiAgICAgIH0KICAgIH0sCiAgICB7CiAgICAgICJkeW5hbWljUGFyYW0iOiAxLAogICAgICAidHlwZSI6IHsKICAgICAgICAidHlwZSI6ICJJTlRFR0VSIiwKICAgICAgICAibnVsbGFibGUiOiB0cnVlCiAgICAgIH0KICAgIH0sCiAgICB7CiAgICAgICJkeW5hbWljUGFyYW0iOiAyLAogICAgICAidHlwZSI6IHsKICAgICAgICAidWR0IjogIkVYUFJfVElNRVNUQU1QIiwKICAgICAgICAidHlwZSI6ICJWQVJDSEFSIiwKICAgICAgICAibnVsbGFibGUiOiB0cnVlLAogICAgICAgICJwcmVjaXNpb24iOiAtMQogICAgICB9CiAgICB9CiAgXSwKICAiY2xhc3MiOiAib3JnLm9wZW5zZWFyY2guc3FsLmV4cHJlc3Npb24uZnVuY3Rpb24uVXNlckRlZmluZWRGdW5jdGlvbkJ1aWxkZXIkMSIsCiAgInR5cGUiOiB7CiAgICAidWR0IjogIkVYUFJfVElNRVNUQU1QIiwKICAgICJ0eXBlIjogIlZBUkNIQVIiLAogICAgIm51bGxhYmxlIjogdHJ1ZSwKICAgICJwcmVjaXNpb24iOiAtMQogIH0sCiAgImRldGVybWluaXN0aWMiOiB0cnVlLAogICJkeW5hbWljIjogZmFsc2UKfQ==\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"utcTimestamp\":1798908925124490505,\"SOURCES\":[2,2,0],\"DIGESTS\":[\"HOUR\",1,\"ts\"]}}}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], x2=[COUNT($0)])\n    EnumerableCalc(expr#0..6=[{inputs}], expr#7=['HOUR':VARCHAR], expr#8=[1], expr#9=[TIMESTAMPADD($t7, $t8, $t0)], $f1=[$t9])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
