format: 1
language: ppl
title: A pushed sort on an expression does not tell an empty string from null
family:
  traits: [computed empty text, sort]
  any_symptom: true
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
    docs:
    - {k: a}
    - {}
query: source=t | eval x = left(k, 0) | sort x
expect:
  columns: [k, x]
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
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[0], expr#2=[LEFT($t0, $t1)], k=[$t0], x=[$t2])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[k], SORT_EXPR->[LEFT($0, 0) ASCENDING NULLS_FIRST], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"k\"]},\"sort\":[{\"_script\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQBbXsKICAib3AiOiB7CiAgICAibmFtZSI6ICJMRUZUIiwKICAgICJraW5kIjogIk9USEVSX0ZVTkNUSU9OIiwKICAgICJzeW50YXgiOiAiRlVOQ1RJT04iCiAgfSwKICAib3BlcmFuZHMiOiBbCiAgICB7CiAgICAgICJkeW5hbWljUGFyYW0iOiAwLAogICAgICAidHlwZSI6IHsKICAgICAgICAidHlwZSI6ICJWQVJDSEFSIiwKICAgICAgICAibnVsbGFibGUiOiB0cnVlLAogICAgICAgICJwcmVjaXNpb24iOiAtMQogICAgICB9CiAgICB9LAogICAgewogICAgICAiZHluYW1pY1BhcmFtIjogMSwKICAgICAgInR5cGUiOiB7CiAgICAgICAgInR5cGUiOiAiSU5URUdFUiIsCiAgICAgICAgIm51bGxhYmxlIjogdHJ1ZQogICAgICB9CiAgICB9CiAgXQp9\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"MISSING_MAX\":false,\"utcTimestamp\":1798909497801329370,\"SOURCES\":[0,2],\"DIGESTS\":[\"k\",0]}},\"type\":\"string\",\"order\":\"asc\"}}]}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n    EnumerableCalc(expr#0..6=[{inputs}], expr#7=[0], expr#8=[LEFT($t0, $t7)], k=[$t0], x=[$t8])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[null, null], [a, ""]]
  extra: [[a, ""], [null, null]]
