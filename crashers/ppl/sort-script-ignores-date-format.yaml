format: 1
language: ppl
same_as: script-ignores-date-format
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        dt: {format: "yyyy/MM/dd", type: date}
    docs:
    - {dt: "2024/01/03"}
    - {dt: "2024/01/02"}
query: source=t | eval x4 = cast(dt <= '2024-01-02' as STRING) | sort - x4
expect:
  columns: [dt, x4]
  rows:
  - ["2024-01-02", "TRUE"]
  - ["2024-01-03", "FALSE"]
  ordered: true
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: order
  message: "wrong with pushdown: order [\"2024-01-03\", \"FALSE\"], [\"2024-01-02\", \"TRUE\"] instead of [\"2024-01-02\", \"TRUE\"], [\"2024-01-03\", \"FALSE\"]"
  wrong: with pushdown
  culprit: sort
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=['2024-01-02':VARCHAR], expr#2=[DATE($t1)], expr#3=[<=($t0, $t2)], expr#4=[SAFE_CAST($t3)], dt=[$t0], x4=[$t4])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[dt], SORT_EXPR->[SAFE_CAST(<=($0, DATE('2024-01-02':VARCHAR))) DESCENDING NULLS_LAST], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"dt\"]},\"sort\":[{\"_script\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQE2HsKICAib3AiOiB7CiAgICAibmFtZSI6ICJTQUZFX0NBU1QiLAogICAgImtpbmQiOiAiU0FGRV9DQVNUIiwKICAgICJzeW50YXgiOiAiU1BFQ0lBTCIKICB9LAogICJvcGVyYW5kcyI6IFsKICAgIHsKICAgICAgIm9wIjogewogICAgICAgICJuYW1lIjogIjw9IiwKICAgICAgICAia2luZCI6ICJMRVNTX1RIQU5fT1JfRVFVQUwiLAogICAgICAgICJzeW50YXgiOiAiQklOQVJZIgogICAgICB9LAogICAgICAib3BlcmFuZHMiOiBbCiAgICAgICAgewogICAgICAgICAgImR5bmFtaWNQYXJhbSI6IDAsCiAgICAgICAgICAidHlwZSI6IHsKICAgICAgICAgICAgInVkdCI6ICJFWFBSX0RBVEUiLAogICAgICAgICAgICAidHlwZSI6ICJWQVJDSEFSIiwKICAgICAgICAgICAgIm51bGxhYmxlIjogdHJ1ZSwKICAgICAgICAgICAgInByZWNpc2lvbiI6IC0xCiAgICAgICAgICB9CiAgICAgICAgfSwKICAgICAgICB7CiAgICAgICAgICAib3AiOiB7CiAgICAgICAgICAgICJuYW1lIjogIkRBVEUiLAogICAgICAgICAgICAia2luZCI6ICJPVEhFUl9GVU5DVElPTiIsCiAgICAgICAgICAgICJzeW50YXgiOiAiRlVOQ1RJT04iCiAgICAgICAgICB9LAogICAgICAgICAgIm9wZXJhbmRzIjogWwogICAgICAgICAgICB7CiAgICAgICAgICAgICAgImR5bmFtaWNQYXJhbSI6IDEsCiAgICAgICAgICAgICAgInR5cGUiOiB7CiAgICAgICAgICAgICAgICAidHlwZSI6ICJWQVJDSEFSIiwKICAgICAgICAgICAgICAgICJudWxsYWJsZSI6IHRydWUsCiAgICAgICAgICAgICAgICAicHJlY2lzaW9uIjogLTEKICAgICAgICAgICAgICB9CiAgICAgICAgICAgIH0KICAgICAgICAgIF0sCiAgICAgICAgICAiY2xhc3MiOiAib3JnLm9wZW5zZWFyY2guc3FsLmV4cHJlc3Npb24uZnVuY3Rpb24uVXNlckRlZmluZWRGdW5jdGlvbkJ1aWxkZXIkMSIsCiAgICAgICAgICAidHlwZSI6IHsKICAgICAgICAgICAgInVkdCI6ICJFWFBSX0RBVEUiLAogICAgICAgICAgICAidHlwZSI6ICJWQVJDSEFSIiwKICAgICAgICAgICAgIm51bGxhYmxlIjogdHJ1ZSwKICAgICAgICAgICAgInByZWNpc2lvbiI6IC0xCiAgICAgICAgICB9LAogICAgICAgICAgImRldGVybWluaXN0aWMiOiB0cnVlLAogICAgICAgICAgImR5bmFtaWMiOiBmYWxzZQogICAgICAgIH0KICAgICAgXQogICAgfQogIF0sCiAgInR5cGUiOiB7CiAgICAidHlwZSI6ICJWQVJDSEFSIiwKICAgICJudWxsYWJsZSI6IHRydWUsCiAgICAicHJlY2lzaW9uIjogLTEKICB9Cn0=\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"MISSING_MAX\":false,\"utcTimestamp\":1799062630182412411,\"SOURCES\":[0,2],\"DIGESTS\":[\"dt\",\"2024-01-02\"]}},\"type\":\"string\",\"order\":\"desc\"}}]}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$1], dir0=[DESC-nulls-last])\n    EnumerableCalc(expr#0..6=[{inputs}], expr#7=['2024-01-02':VARCHAR], expr#8=[DATE($t7)], expr#9=[<=($t0, $t8)], expr#10=[SAFE_CAST($t9)], dt=[$t0], x4=[$t10])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["2024-01-02", "TRUE"], ["2024-01-03", "FALSE"]]
  extra: [["2024-01-03", "FALSE"], ["2024-01-02", "TRUE"]]
