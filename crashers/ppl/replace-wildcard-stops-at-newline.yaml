format: 1
language: ppl
title: The wildcard of replace does not match a line break
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  s:
    mappings:
      properties:
        x5: {type: keyword}
    docs:
    - {x5: "a\na?b"}
query: source=s | replace '*a?*' with 'Q' in x5
expect:
  columns: [x5]
  rows:
  - [Q]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: \"a\\na?b\" instead of \"Q\""
  wrong: with and without pushdown
  culprit: replace
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=['^\\Q\\E(.*?)\\Qa?\\E(.*?)\\Q\\E$':VARCHAR], expr#2=['Q':VARCHAR], expr#3=[REGEXP_REPLACE($t0, $t1, $t2)], x5=[$t3])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, s]], PushDownContext=[[PROJECT->[x5], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"x5\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=['^\\Q\\E(.*?)\\Qa?\\E(.*?)\\Q\\E$':VARCHAR], expr#8=['Q':VARCHAR], expr#9=[REGEXP_REPLACE($t0, $t7, $t8)], x5=[$t9])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, s]])\n"
  missing: [Q]
  extra: ["a\na?b"]
