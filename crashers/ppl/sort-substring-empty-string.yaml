format: 1
language: ppl
same_as: sort-expression-empty-string
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
    docs:
    - {k: a}
    - {}
query: source=t | eval x3 = substring(k, 3) | sort x3
expect:
  columns: [k, x3]
  rows:
  - [null, null]
  - [a, ""]
  ordered: true
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: order
  message: "wrong with pushdown: order [\"a\", \"\"], [null, null] instead of [null, null], [\"a\", \"\"]"
  wrong: with pushdown
  culprit: sort
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[3], expr#2=[SUBSTRING($t0, $t1)], k=[$t0], x3=[$t2])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[k], SORT_EXPR->[SUBSTRING($0, 3) ASCENDING NULLS_FIRST], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"k\"]},\"sort\":[{\"_script\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQBcnsKICAib3AiOiB7CiAgICAibmFtZSI6ICJTVUJTVFJJTkciLAogICAgImtpbmQiOiAiT1RIRVJfRlVOQ1RJT04iLAogICAgInN5bnRheCI6ICJGVU5DVElPTiIKICB9LAogICJvcGVyYW5kcyI6IFsKICAgIHsKICAgICAgImR5bmFtaWNQYXJhbSI6IDAsCiAgICAgICJ0eXBlIjogewogICAgICAgICJ0eXBlIjogIlZBUkNIQVIiLAogICAgICAgICJudWxsYWJsZSI6IHRydWUsCiAgICAgICAgInByZWNpc2lvbiI6IC0xCiAgICAgIH0KICAgIH0sCiAgICB7CiAgICAgICJkeW5hbWljUGFyYW0iOiAxLAogICAgICAidHlwZSI6IHsKICAgICAgICAidHlwZSI6ICJJTlRFR0VSIiwKICAgICAgICAibnVsbGFibGUiOiB0cnVlCiAgICAgIH0KICAgIH0KICBdCn0=\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"MISSING_MAX\":false,\"utcTimestamp\":1799062843137475230,\"SOURCES\":[0,2],\"DIGESTS\":[\"k\",3]}},\"type\":\"string\",\"order\":\"asc\"}}]}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n    EnumerableCalc(expr#0..6=[{inputs}], expr#7=[3], expr#8=[SUBSTRING($t0, $t7)], k=[$t0], x3=[$t8])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[null, null], [a, ""]]
  extra: [[a, ""], [null, null]]
