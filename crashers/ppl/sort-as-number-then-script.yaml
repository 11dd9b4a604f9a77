format: 1
language: ppl
title: A script filter after a sort with num() loses the order
family:
  traits: [typed sort key]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        k2: {type: keyword}
    docs:
    - {id: 2, k2: b}
    - {id: 1, k2: a}
query: source=t | sort num(id) | regex k2 = '[a-m]'
expect:
  columns: [id, k2]
  rows:
  - [1, a]
  - [2, b]
  ordered: true
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: order
  message: "wrong with pushdown: order [2, \"b\"], [1, \"a\"] instead of [1, \"a\"], [2, \"b\"]"
  wrong: with pushdown
  culprit: regex
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id, k2], SCRIPT->REGEXP_CONTAINS($1, '[a-m]':VARCHAR), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"query\":{\"script\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQBkXsKICAib3AiOiB7CiAgICAibmFtZSI6ICJSRUdFWFBfQ09OVEFJTlMiLAogICAgImtpbmQiOiAiT1RIRVJfRlVOQ1RJT04iLAogICAgInN5bnRheCI6ICJGVU5DVElPTiIKICB9LAogICJvcGVyYW5kcyI6IFsKICAgIHsKICAgICAgImR5bmFtaWNQYXJhbSI6IDAsCiAgICAgICJ0eXBlIjogewogICAgICAgICJ0eXBlIjogIlZBUkNIQVIiLAogICAgICAgICJudWxsYWJsZSI6IHRydWUsCiAgICAgICAgInByZWNpc2lvbiI6IC0xCiAgICAgIH0KICAgIH0sCiAgICB7CiAgICAgICJkeW5hbWljUGFyYW0iOiAxLAogICAgICAidHlwZSI6IHsKICAgICAgICAidHlwZSI6ICJWQVJDSEFSIiwKICAgICAgICAibnVsbGFibGUiOiB0cnVlLAogICAgICAgICJwcmVjaXNpb24iOiAtMQogICAgICB9CiAgICB9CiAgXQp9\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"utcTimestamp\":1798913887040736152,\"SOURCES\":[0,2],\"DIGESTS\":[\"k2\",\"[a-m]\"]}},\"boost\":1.0}},\"_source\":{\"includes\":[\"id\",\"k2\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], expr#3=['[a-m]':VARCHAR], expr#4=[REGEXP_CONTAINS($t1, $t3)], proj#0..1=[{exprs}], $condition=[$t4])\n    EnumerableSort(sort0=[$2], dir0=[ASC-nulls-first])\n      EnumerableCalc(expr#0..7=[{inputs}], expr#8=[SAFE_CAST($t0)], proj#0..1=[{exprs}], $f8=[$t8])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[1, a], [2, b]]
  extra: [[2, b], [1, a]]
