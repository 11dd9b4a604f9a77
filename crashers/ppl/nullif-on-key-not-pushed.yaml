format: 1
language: ppl
title: A nullif test of a group key stops the stats before it from being pushed down
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        flag: {type: boolean}
        id: {type: integer}
    docs: []
query: source=t | stats sum(id) as x1 by flag | where nullif(flag, false)
expect:
  columns: [flag, x1]
  rows: []
finding:
  oracle: shape
  symptom: lost pushdown of AGGREGATION
  message: "not pushed: AGGREGATION"
  culprit: where
  plan: "EnumerableCalc(expr#0..2=[{inputs}], expr#3=[0], expr#4=[=($t2, $t3)], expr#5=[null:BIGINT], expr#6=[CASE($t4, $t5, $t1)], x1=[$t6], flag=[$t0])\n  EnumerableLimit(fetch=[10000])\n    EnumerableAggregate(group=[{0}], x1=[$SUM0($1)], agg#1=[COUNT($1)])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[flag, id], SCRIPT->AND($0, IS NOT FALSE($0))], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"script\":{\"script\":{\"source\":\"{\\\"langType\\\":\\\"calcite\\\",\\\"script\\\":\\\"rO0ABXQB/XsKICAib3AiOiB7CiAgICAibmFtZSI6ICJBTkQiLAogICAgImtpbmQiOiAiQU5EIiwKICAgICJzeW50YXgiOiAiQklOQVJZIgogIH0sCiAgIm9wZXJhbmRzIjogWwogICAgewogICAgICAiZHluYW1pY1BhcmFtIjogMCwKICAgICAgInR5cGUiOiB7CiAgICAgICAgInR5cGUiOiAiQk9PTEVBTiIsCiAgICAgICAgIm51bGxhYmxlIjogdHJ1ZQogICAgICB9CiAgICB9LAogICAgewogICAgICAib3AiOiB7CiAgICAgICAgIm5hbWUiOiAiSVMgTk9UIEZBTFNFIiwKICAgICAgICAia2luZCI6ICJJU19OT1RfRkFMU0UiLAogICAgICAgICJzeW50YXgiOiAiUE9TVEZJWCIKICAgICAgfSwKICAgICAgIm9wZXJhbmRzIjogWwogICAgICAgIHsKICAgICAgICAgICJkeW5hbWljUGFyYW0iOiAxLAogICAgICAgICAgInR5cGUiOiB7CiAgICAgICAgICAgICJ0eXBlIjogIkJPT0xFQU4iLAogICAgICAgICAgICAibnVsbGFibGUiOiB0cnVlCiAgICAgICAgICB9CiAgICAgICAgfQogICAgICBdCiAgICB9CiAgXQp9\\\"}\",\"lang\":\"opensearch_compounded_script\",\"params\":{\"utcTimestamp\":1799071268663574126,\"SOURCES\":[0,0],\"DIGESTS\":[\"flag\",\"flag\"]}},\"boost\":1.0}},\"_source\":{\"includes\":[\"flag\",\"id\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], x1=[$t1], flag=[$t0])\n    EnumerableAggregate(group=[{0}], x1=[SUM($1)])\n      EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NOT FALSE($t0)], expr#9=[AND($t0, $t8)], proj#0..7=[{exprs}], $condition=[$t9])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
