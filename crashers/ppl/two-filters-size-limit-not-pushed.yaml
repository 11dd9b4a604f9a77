format: 1
language: ppl
title: After a filter and a script filter, the size limit is not pushed down
family:
  traits: [where twice]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
    docs: []
query: source=t | where isnull(k) | eval k = upper(k) | where isnull(k)
expect:
  columns: [k]
  rows: []
finding:
  oracle: shape
  symptom: lost pushdown of SIZE_LIMIT
  message: "not pushed: SIZE_LIMIT"
  culprit: where
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0=[{inputs}], expr#1=[UPPER($t0)], k=[$t1])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[k], SCRIPT->AND(IS NULL($0), IS NULL(UPPER($0)))], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must\":[{\"bool\":{\"must_not\":[{\"exists\":{\"field\":\"k\",\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}},{\"script\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQBrXsKICAib3AiOiB7CiAgICAibmFtZSI6ICJJUyBOVUxMIiwKICAgICJraW5kIjogIklTX05VTEwiLAogICAgInN5bnRheCI6ICJQT1NURklYIgogIH0sCiAgIm9wZXJhbmRzIjogWwogICAgewogICAgICAib3AiOiB7CiAgICAgICAgIm5hbWUiOiAiVVBQRVIiLAogICAgICAgICJraW5kIjogIk9USEVSX0ZVTkNUSU9OIiwKICAgICAgICAic3ludGF4IjogIkZVTkNUSU9OIgogICAgICB9LAogICAgICAib3BlcmFuZHMiOiBbCiAgICAgICAgewogICAgICAgICAgImR5bmFtaWNQYXJhbSI6IDAsCiAgICAgICAgICAidHlwZSI6IHsKICAgICAgICAgICAgInR5cGUiOiAiVkFSQ0hBUiIsCiAgICAgICAgICAgICJudWxsYWJsZSI6IHRydWUsCiAgICAgICAgICAgICJwcmVjaXNpb24iOiAtMQogICAgICAgICAgfQogICAgICAgIH0KICAgICAgXQogICAgfQogIF0KfQ==\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"utcTimestamp\":1798918061345398399,\"SOURCES\":[0],\"DIGESTS\":[\"k\"]}},\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}},\"_source\":{\"includes\":[\"k\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[UPPER($t0)], expr#8=[IS NULL($t0)], expr#9=[IS NULL($t7)], expr#10=[AND($t8, $t9)], k=[$t7], $condition=[$t10])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
