format: 1
language: ppl
title: Outside its domain asin gives NaN, not null, which a sort fails on
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs:
    - {id: 2}
    - {id: 1}
query: source=t | eval x1 = asin(id) | sort x1
expect:
  count: 2
finding:
  oracle: error
  symptom: "Error: Infinite or NaN"
  telling: true
  message: "fails without pushdown: Error: SQLException: exception while executing query: Infinite or NaN"
  wrong: without pushdown
  culprit: sort
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[ASIN($t0)], proj#0..1=[{exprs}])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id], SORT_EXPR->[ASIN($0) ASCENDING NULLS_FIRST], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]},\"sort\":[{\"_script\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQA4nsKICAib3AiOiB7CiAgICAibmFtZSI6ICJBU0lOIiwKICAgICJraW5kIjogIk9USEVSX0ZVTkNUSU9OIiwKICAgICJzeW50YXgiOiAiRlVOQ1RJT04iCiAgfSwKICAib3BlcmFuZHMiOiBbCiAgICB7CiAgICAgICJkeW5hbWljUGFyYW0iOiAwLAogICAgICAidHlwZSI6IHsKICAgICAgICAidHlwZSI6ICJJTlRFR0VSIiwKICAgICAgICAibnVsbGFibGUiOiB0cnVlCiAgICAgIH0KICAgIH0KICBdCn0=\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"MISSING_MAX\":false,\"utcTimestamp\":1798914586877107513,\"SOURCES\":[0],\"DIGESTS\":[\"id\"]}},\"type\":\"number\",\"order\":\"asc\"}}]}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n    EnumerableCalc(expr#0..6=[{inputs}], expr#7=[ASIN($t0)], id=[$t0], x1=[$t7])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
