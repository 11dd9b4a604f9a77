format: 1
language: ppl
title: length counts characters, where the manual says bytes
family:
  traits: [length, wide text]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
    docs:
    - {k: "é"}
query: source=t | eval x = length(k)
expect:
  columns: [k, x]
  rows:
  - ["é", 2]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: [\"é\", 1] instead of [\"é\", 2]"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[CHAR_LENGTH($t0)], proj#0..1=[{exprs}])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[k], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"k\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[CHAR_LENGTH($t0)], k=[$t0], x=[$t7])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["é", 2]]
  extra: [["é", 1]]
