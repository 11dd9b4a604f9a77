format: 1
language: ppl
title: Integer addition wraps around silently
link: https://github.com/opensearch-project/sql/issues/5164
family:
  traits: [computed, extreme number]
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
    docs:
    - {n: 2147483647}
query: source=t | eval r = n + 1
expect:
  columns: [n, r]
  rows:
  - [2147483647, 2147483648]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: [2147483647, -2147483648] instead of [2147483647, 2147483648]"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[1], expr#2=[+($t0, $t1)], n=[$t0], r=[$t2])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[1], expr#8=[+($t0, $t7)], n=[$t0], r=[$t8])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[2147483647, 2147483648]]
  extra: [[2147483647, -2147483648]]
