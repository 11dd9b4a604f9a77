format: 1
language: ppl
title: A correlated scalar subsearch after a where is sent to the shard as a script
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  s:
    mappings:
      properties:
        id: {type: integer}
        x1: {type: integer}
    docs: []
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=s | where isnull(id) | where x1 = [ source=t | rename id as x4 | where x4 = x1 ]
expect:
  columns: [id, x1]
  rows: []
finding:
  oracle: error
  symptom: "Error: Cannot translate a field since correlate variables resolver is not defined"
  telling: true
  message: "fails with pushdown: Error: RuntimeException: Cannot translate $t1.x1 since correlate variables resolver is not defined"
  wrong: with pushdown
  culprit: where
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableHashJoin(condition=[=($0, $2)], joinType=[semi])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, s]], PushDownContext=[[PROJECT->[x1, id], FILTER->IS NULL($1)], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must_not\":[{\"exists\":{\"field\":\"id\",\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}},\"_source\":{\"includes\":[\"x1\",\"id\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n    EnumerableSort(sort0=[$0], dir0=[ASC])\n      EnumerableAggregate(group=[{}], agg#0=[SINGLE_VALUE($0)])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id], SCRIPT->=($0, $cor0.x1)], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"script\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQFuXsKICAib3AiOiB7CiAgICAibmFtZSI6ICI9IiwKICAgICJraW5kIjogIkVRVUFMUyIsCiAgICAic3ludGF4IjogIkJJTkFSWSIKICB9LAogICJvcGVyYW5kcyI6IFsKICAgIHsKICAgICAgImR5bmFtaWNQYXJhbSI6IDAsCiAgICAgICJ0eXBlIjogewogICAgICAgICJ0eXBlIjogIkJJR0lOVCIsCiAgICAgICAgIm51bGxhYmxlIjogdHJ1ZQogICAgICB9CiAgICB9LAogICAgewogICAgICAiZmllbGQiOiAieDEiLAogICAgICAiZXhwciI6IHsKICAgICAgICAiY29ycmVsIjogIiRjb3IwIiwKICAgICAgICAidHlwZSI6IHsKICAgICAgICAgICJmaWVsZHMiOiBbCiAgICAgICAgICAgIHsKICAgICAgICAgICAgICAidHlwZSI6ICJJTlRFR0VSIiwKICAgICAgICAgICAgICAibnVsbGFibGUiOiB0cnVlLAogICAgICAgICAgICAgICJuYW1lIjogIngxIgogICAgICAgICAgICB9LAogICAgICAgICAgICB7CiAgICAgICAgICAgICAgInR5cGUiOiAiSU5URUdFUiIsCiAgICAgICAgICAgICAgIm51bGxhYmxlIjogdHJ1ZSwKICAgICAgICAgICAgICAibmFtZSI6ICJpZCIKICAgICAgICAgICAgfSwKICAgICAgICAgICAgewogICAgICAgICAgICAgICJ0eXBlIjogIlZBUkNIQVIiLAogICAgICAgICAgICAgICJudWxsYWJsZSI6IHRydWUsCiAgICAgICAgICAgICAgInByZWNpc2lvbiI6IC0xLAogICAgICAgICAgICAgICJuYW1lIjogIl9pZCIKICAgICAgICAgICAgfSwKICAgICAgICAgICAgewogICAgICAgICAgICAgICJ0eXBlIjogIlZBUkNIQVIiLAogICAgICAgICAgICAgICJudWxsYWJsZSI6IHRydWUsCiAgICAgICAgICAgICAgInByZWNpc2lvbiI6IC0xLAogICAgICAgICAgICAgICJuYW1lIjogIl9pbmRleCIKICAgICAgICAgICAgfSwKICAgICAgICAgICAgewogICAgICAgICAgICAgICJ0eXBlIjogIlJFQUwiLAogICAgICAgICAgICAgICJudWxsYWJsZSI6IHRydWUsCiAgICAgICAgICAgICAgIm5hbWUiOiAiX3Njb3JlIgogICAgICAgICAgICB9LAogICAgICAgICAgICB7CiAgICAgICAgICAgICAgInR5cGUiOiAiUkVBTCIsCiAgICAgICAgICAgICAgIm51bGxhYmxlIjogdHJ1ZSwKICAgICAgICAgICAgICAibmFtZSI6ICJfbWF4c2NvcmUiCiAgICAgICAgICAgIH0sCiAgICAgICAgICAgIHsKICAgICAgICAgICAgICAidHlwZSI6ICJCSUdJTlQiLAogICAgICAgICAgICAgICJudWxsYWJsZSI6IHRydWUsCiAgICAgICAgICAgICAgIm5hbWUiOiAiX3NvcnQiCiAgICAgICAgICAgIH0sCiAgICAgICAgICAgIHsKICAgICAgICAgICAgICAidHlwZSI6ICJWQVJDSEFSIiwKICAgICAgICAgICAgICAibnVsbGFibGUiOiB0cnVlLAogICAgICAgICAgICAgICJwcmVjaXNpb24iOiAtMSwKICAgICAgICAgICAgICAibmFtZSI6ICJfcm91dGluZyIKICAgICAgICAgICAgfQogICAgICAgICAgXSwKICAgICAgICAgICJudWxsYWJsZSI6IHRydWUKICAgICAgICB9CiAgICAgIH0KICAgIH0KICBdCn0=\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"utcTimestamp\":1798914119246403564,\"SOURCES\":[0],\"DIGESTS\":[\"id\"]}},\"boost\":1.0}},\"_source\":{\"includes\":[\"id\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
