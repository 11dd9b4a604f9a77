format: 1
language: ppl
same_as: not-ip-range
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        addr: {type: ip}
    docs: []
query: source=t | where not (addr > coalesce(addr))
expect:
  columns: [addr]
  rows: []
finding:
  oracle: error
  symptom: "Error: SqlFunctions.le(Object,Object)"
  telling: true
  message: "fails with pushdown: Error: NoSuchMethodException: org.apache.calcite.runtime.SqlFunctions.le(java.lang.Object,java.lang.Object)"
  wrong: with pushdown
  culprit: where
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[addr], SCRIPT-><=($0, COALESCE($0)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"query\":{\"script\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQDLnsKICAib3AiOiB7CiAgICAibmFtZSI6ICI8PSIsCiAgICAia2luZCI6ICJMRVNTX1RIQU5fT1JfRVFVQUwiLAogICAgInN5bnRheCI6ICJCSU5BUlkiCiAgfSwKICAib3BlcmFuZHMiOiBbCiAgICB7CiAgICAgICJkeW5hbWljUGFyYW0iOiAwLAogICAgICAidHlwZSI6IHsKICAgICAgICAidWR0IjogIkVYUFJfSVAiLAogICAgICAgICJ0eXBlIjogIk9USEVSIiwKICAgICAgICAibnVsbGFibGUiOiB0cnVlCiAgICAgIH0KICAgIH0sCiAgICB7CiAgICAgICJvcCI6IHsKICAgICAgICAibmFtZSI6ICJDT0FMRVNDRSIsCiAgICAgICAgImtpbmQiOiAiT1RIRVJfRlVOQ1RJT04iLAogICAgICAgICJzeW50YXgiOiAiRlVOQ1RJT04iCiAgICAgIH0sCiAgICAgICJvcGVyYW5kcyI6IFsKICAgICAgICB7CiAgICAgICAgICAiZHluYW1pY1BhcmFtIjogMSwKICAgICAgICAgICJ0eXBlIjogewogICAgICAgICAgICAidWR0IjogIkVYUFJfSVAiLAogICAgICAgICAgICAidHlwZSI6ICJPVEhFUiIsCiAgICAgICAgICAgICJudWxsYWJsZSI6IHRydWUKICAgICAgICAgIH0KICAgICAgICB9CiAgICAgIF0sCiAgICAgICJjbGFzcyI6ICJvcmcub3BlbnNlYXJjaC5zcWwuZXhwcmVzc2lvbi5mdW5jdGlvbi5Vc2VyRGVmaW5lZEZ1bmN0aW9uQnVpbGRlciQxIiwKICAgICAgInR5cGUiOiB7CiAgICAgICAgInVkdCI6ICJFWFBSX0lQIiwKICAgICAgICAidHlwZSI6ICJPVEhFUiIsCiAgICAgICAgIm51bGxhYmxlIjogdHJ1ZQogICAgICB9LAogICAgICAiZGV0ZXJtaW5pc3RpYyI6IHRydWUsCiAgICAgICJkeW5hbWljIjogZmFsc2UKICAgIH0KICBdCn0=\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"utcTimestamp\":1799062556690282561,\"SOURCES\":[0,0],\"DIGESTS\":[\"addr\",\"addr\"]}},\"boost\":1.0}},\"_source\":{\"includes\":[\"addr\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
