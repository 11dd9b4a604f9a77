format: 1
language: ppl
title: A pushed sort on a computed time loses its order
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        tod: {format: hour_minute_second, type: date}
    docs:
    - {id: 1, tod: "23:59:59"}
    - {id: 2}
query: source=t | eval x1 = nullif(tod, time(tod)) | sort x1, id
expect:
  columns: [id, tod, x1]
  rows:
  - [1, "23:59:59", null]
  - [2, null, null]
  ordered: true
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: order
  message: "wrong with pushdown: order [2, null, null], [1, \"23:59:59\", null] instead of [1, \"23:59:59\", null], [2, null, null]"
  wrong: with pushdown
  culprit: sort
  plan: "EnumerableCalc(expr#0..1=[{inputs}], expr#2=[TIME($t0)], expr#3=[=($t0, $t2)], expr#4=[null:EXPR_TIME VARCHAR], expr#5=[CASE($t3, $t4, $t0)], proj#0..1=[{exprs}], x1=[$t5])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[tod, id], SORT_EXPR->[CASE(=($0, TIME($0)), null:EXPR_TIME VARCHAR, $0) ASCENDING NULLS_FIRST, id ASCENDING NULLS_FIRST], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"tod\",\"id\"]},\"sort\":[{\"_script\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQF33sKICAib3AiOiB7CiAgICAibmFtZSI6ICJDQVNFIiwKICAgICJraW5kIjogIkNBU0UiLAogICAgInN5bnRheCI6ICJTUEVDSUFMIgogIH0sCiAgIm9wZXJhbmRzIjogWwogICAgewogICAgICAib3AiOiB7CiAgICAgICAgIm5hbWUiOiAiPSIsCiAgICAgICAgImtpbmQiOiAiRVFVQUxTIiwKICAgICAgICAic3ludGF4IjogIkJJTkFSWSIKICAgICAgfSwKICAgICAgIm9wZXJhbmRzIjogWwogICAgICAgIHsKICAgICAgICAgICJkeW5hbWljUGFyYW0iOiAwLAogICAgICAgICAgInR5cGUiOiB7CiAgICAgICAgICAgICJ1ZHQiOiAiRVhQUl9USU1FIiwKICAgICAgICAgICAgInR5cGUiOiAiVkFSQ0hBUiIsCiAgICAgICAgICAgICJudWxsYWJsZSI6IHRydWUsCiAgICAgICAgICAgICJwcmVjaXNpb24iOiAtMQogICAgICAgICAgfQogICAgICAgIH0sCiAgICAgICAgewogICAgICAgICAgIm9wIjogewogICAgICAgICAgICAibmFtZSI6ICJUSU1FIiwKICAgICAgICAgICAgImtpbmQiOiAiT1RIRVJfRlVOQ1RJT04iLAogICAgICAgICAgICAic3ludGF4IjogIkZVTkNUSU9OIgogICAgICAgICAgfSwKICAgICAgICAgICJvcGVyYW5kcyI6IFsKICAgICAgICAgICAgewogICAgICAgICAgICAgICJkeW5hbWljUGFyYW0iOiAxLAogICAgICAgICAgICAgICJ0eXBlIjogewogICAgICAgICAgICAgICAgInVkdCI6ICJFWFBSX1RJTUUiLAogICAgICAgICAgICAgICAgInR5cGUiOiAiVkFSQ0hBUiIsCiAgICAgICAgICAgICAgICAibnVsbGFibGUiOiB0cnVlLAogICAgICAgICAgICAgICAgInByZWNpc2lvbiI6IC0xCiAgICAgICAgICAgICAgfQogICAgICAgICAgICB9CiAgICAgICAgICBdLAogICAgICAgICAgImNsYXNzIjogIm9yZy5vcGVuc2VhcmNoLnNxbC5leHByZXNzaW9uLmZ1bmN0aW9uLlVzZXJEZWZpbmVkRnVuY3Rpb25CdWlsZGVyJDEiLAogICAgICAgICAgInR5cGUiOiB7CiAgICAgICAgICAgICJ1ZHQiOiAiRVhQUl9USU1FIiwKICAgICAgICAgICAgInR5cGUiOiAiVkFSQ0hBUiIsCiAgICAgICAgICAgICJudWxsYWJsZSI6IHRydWUsCiAgICAgICAgICAgICJwcmVjaXNpb24iOiAtMQogICAgICAgICAgfSwKICAgICAgICAgICJkZXRlcm1pbmlzdGljIjogdHJ1ZSwKICAgICAgICAgICJkeW5hbWljIjogZmFsc2UKICAgICAgICB9CiAgICAgIF0KICAgIH0sCiAgICB7CiAgICAgICJsaXRlcmFsIjogbnVsbCwKICAgICAgInR5cGUiOiB7CiAgICAgICAgInVkdCI6ICJFWFBSX1RJTUUiLAogICAgICAgICJ0eXBlIjogIlZBUkNIQVIiLAogICAgICAgICJudWxsYWJsZSI6IHRydWUsCiAgICAgICAgInByZWNpc2lvbiI6IC0xCiAgICAgIH0KICAgIH0sCiAgICB7CiAgICAgICJkeW5hbWljUGFyYW0iOiAyLAogICAgICAidHlwZSI6IHsKICAgICAgICAidWR0IjogIkVYUFJfVElNRSIsCiAgICAgICAgInR5cGUiOiAiVkFSQ0hBUiIsCiAgICAgICAgIm51bGxhYmxlIjogdHJ1ZSwKICAgICAgICAicHJlY2lzaW9uIjogLTEKICAgICAgfQogICAgfQogIF0KfQ==\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"MISSING_MAX\":false,\"utcTimestamp\":1798914734821440789,\"SOURCES\":[0,0,0],\"DIGESTS\":[\"tod\",\"tod\",\"tod\"]}},\"type\":\"string\",\"order\":\"asc\"}},{\"id\":{\"order\":\"asc\",\"missing\":\"_first\"}}]}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$2], sort1=[$1], dir0=[ASC-nulls-first], dir1=[ASC-nulls-first])\n    EnumerableCalc(expr#0..7=[{inputs}], expr#8=[TIME($t0)], expr#9=[=($t0, $t8)], expr#10=[null:EXPR_TIME VARCHAR], expr#11=[CASE($t9, $t10, $t0)], proj#0..1=[{exprs}], x1=[$t11])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[1, "23:59:59", null], [2, null, null]]
  extra: [[2, null, null], [1, "23:59:59", null]]
