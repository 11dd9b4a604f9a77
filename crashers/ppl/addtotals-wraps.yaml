format: 1
language: ppl
title: addtotals of longs wraps around
family:
  traits: [addtotals, extreme number]
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        big: {type: long}
        id: {type: integer}
    docs:
    - {big: 9223372036854775807, id: 1}
query: source=t | addtotals big, id
expect:
  count: 1
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: [9223372036854775807, 1, -9223372036854775808] instead of [9223372036854775807, 1, 9.223372036854776e+18]"
  wrong: with and without pushdown
  culprit: addtotals
  plan: "EnumerableCalc(expr#0..1=[{inputs}], expr#2=[CAST($t1):BIGINT NOT NULL], expr#3=[+($t0, $t2)], proj#0..1=[{exprs}], Total=[$t3])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[big, id], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"big\",\"id\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], expr#8=[CAST($t1):BIGINT NOT NULL], expr#9=[+($t0, $t8)], proj#0..1=[{exprs}], Total=[$t9])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[9223372036854775807, 1, 9.223372036854776e+18]]
  extra: [[9223372036854775807, 1, -9223372036854775808]]
