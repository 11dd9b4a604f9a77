format: 1
language: ppl
same_as: scalar-max-untyped
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        n2: {type: integer}
    docs:
    - {id: 1}
query: source=t | eval x2 = max(id, n2) | where id > x2
finding:
  oracle: partition
  symptom: "broken law: p, not p and isnull(p)"
  difference: columns
  message: "[\"source=t | eval x2 = max(id, n2) | where id > x2\" \"source=t | eval x2 = max(id, n2) | where not (id > x2)\" \"source=t | eval x2 = max(id, n2) | where isnull(id > x2)\"] together, compared to \"source=t | eval x2 = max(id, n2)\": columns [\"n2:int\", \"id:int\", \"x2:undefined\"] instead of [\"n2:int\", \"id:int\", \"x2:int\"]"
  culprit: where
  plan: "EnumerableCalc(expr#0..1=[{inputs}], expr#2=[SCALAR_MAX($t1, $t0)], proj#0..2=[{exprs}])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n2, id], SCRIPT->>($1, SCALAR_MAX($1, $0)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"query\":{\"script\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQDm3sKICAib3AiOiB7CiAgICAibmFtZSI6ICI8IiwKICAgICJraW5kIjogIkxFU1NfVEhBTiIsCiAgICAic3ludGF4IjogIkJJTkFSWSIKICB9LAogICJvcGVyYW5kcyI6IFsKICAgIHsKICAgICAgIm9wIjogewogICAgICAgICJuYW1lIjogIlNDQUxBUl9NQVgiLAogICAgICAgICJraW5kIjogIk9USEVSX0ZVTkNUSU9OIiwKICAgICAgICAic3ludGF4IjogIkZVTkNUSU9OIgogICAgICB9LAogICAgICAib3BlcmFuZHMiOiBbCiAgICAgICAgewogICAgICAgICAgImR5bmFtaWNQYXJhbSI6IDAsCiAgICAgICAgICAidHlwZSI6IHsKICAgICAgICAgICAgInR5cGUiOiAiSU5URUdFUiIsCiAgICAgICAgICAgICJudWxsYWJsZSI6IHRydWUKICAgICAgICAgIH0KICAgICAgICB9LAogICAgICAgIHsKICAgICAgICAgICJkeW5hbWljUGFyYW0iOiAxLAogICAgICAgICAgInR5cGUiOiB7CiAgICAgICAgICAgICJ0eXBlIjogIklOVEVHRVIiLAogICAgICAgICAgICAibnVsbGFibGUiOiB0cnVlCiAgICAgICAgICB9CiAgICAgICAgfQogICAgICBdLAogICAgICAiY2xhc3MiOiAib3JnLm9wZW5zZWFyY2guc3FsLmV4cHJlc3Npb24uZnVuY3Rpb24uVXNlckRlZmluZWRGdW5jdGlvbkJ1aWxkZXIkMSIsCiAgICAgICJ0eXBlIjogewogICAgICAgICJ0eXBlIjogIkFOWSIsCiAgICAgICAgIm51bGxhYmxlIjogZmFsc2UsCiAgICAgICAgInByZWNpc2lvbiI6IC0xLAogICAgICAgICJzY2FsZSI6IC0yMTQ3NDgzNjQ4CiAgICAgIH0sCiAgICAgICJkZXRlcm1pbmlzdGljIjogdHJ1ZSwKICAgICAgImR5bmFtaWMiOiBmYWxzZQogICAgfSwKICAgIHsKICAgICAgImR5bmFtaWNQYXJhbSI6IDIsCiAgICAgICJ0eXBlIjogewogICAgICAgICJ0eXBlIjogIkJJR0lOVCIsCiAgICAgICAgIm51bGxhYmxlIjogdHJ1ZQogICAgICB9CiAgICB9CiAgXQp9\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"utcTimestamp\":1799063864878909724,\"SOURCES\":[0,0,0],\"DIGESTS\":[\"id\",\"n2\",\"id\"]}},\"boost\":1.0}},\"_source\":{\"includes\":[\"n2\",\"id\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], expr#8=[SCALAR_MAX($t1, $t0)], expr#9=[>($t1, $t8)], proj#0..1=[{exprs}], x2=[$t8], $condition=[$t9])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["n2:int", "id:int", "x2:int"]]
  extra: [["n2:int", "id:int", "x2:undefined"]]
