format: 1
language: ppl
title: With pushdown, a sort on a member that replace has emptied loses its order
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        o: {properties: {q: {properties: {z: {type: keyword}}}}}
    docs:
    - {}
    - {o: {q: {z: z}}}
query: source=t | replace 'z' with '' in o.q.z | sort o.q.z
expect:
  columns: [o]
  rows:
  - [null]
  - [{q: {z: z}}]
  ordered: true
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: order
  message: "wrong with pushdown: order {\"q\": {\"z\": \"z\"}}, null instead of null, {\"q\": {\"z\": \"z\"}}"
  wrong: with pushdown
  culprit: sort
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[o, o.q.z], SORT_EXPR->[REPLACE($1, 'z', '':VARCHAR) ASCENDING NULLS_FIRST], LIMIT->10000, PROJECT->[o]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"o\"],\"excludes\":[]},\"sort\":[{\"_script\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQCFHsKICAib3AiOiB7CiAgICAibmFtZSI6ICJSRVBMQUNFIiwKICAgICJraW5kIjogIk9USEVSX0ZVTkNUSU9OIiwKICAgICJzeW50YXgiOiAiRlVOQ1RJT04iCiAgfSwKICAib3BlcmFuZHMiOiBbCiAgICB7CiAgICAgICJkeW5hbWljUGFyYW0iOiAwLAogICAgICAidHlwZSI6IHsKICAgICAgICAidHlwZSI6ICJWQVJDSEFSIiwKICAgICAgICAibnVsbGFibGUiOiB0cnVlLAogICAgICAgICJwcmVjaXNpb24iOiAtMQogICAgICB9CiAgICB9LAogICAgewogICAgICAiZHluYW1pY1BhcmFtIjogMSwKICAgICAgInR5cGUiOiB7CiAgICAgICAgInR5cGUiOiAiVkFSQ0hBUiIsCiAgICAgICAgIm51bGxhYmxlIjogdHJ1ZSwKICAgICAgICAicHJlY2lzaW9uIjogLTEKICAgICAgfQogICAgfSwKICAgIHsKICAgICAgImR5bmFtaWNQYXJhbSI6IDIsCiAgICAgICJ0eXBlIjogewogICAgICAgICJ0eXBlIjogIlZBUkNIQVIiLAogICAgICAgICJudWxsYWJsZSI6IHRydWUsCiAgICAgICAgInByZWNpc2lvbiI6IC0xCiAgICAgIH0KICAgIH0KICBdCn0=\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"MISSING_MAX\":false,\"utcTimestamp\":1799077868047977631,\"SOURCES\":[0,2,2],\"DIGESTS\":[\"o.q.z\",\"z\",\"\"]}},\"type\":\"string\",\"order\":\"asc\"}}]}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..1=[{inputs}], o=[$t0])\n  EnumerableLimit(fetch=[10000])\n    EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n      EnumerableCalc(expr#0..8=[{inputs}], expr#9=['z'], expr#10=['':VARCHAR], expr#11=[REPLACE($t2, $t9, $t10)], o=[$t0], o.q.z=[$t11])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [null, {q: {z: z}}]
  extra: [{q: {z: z}}, null]
