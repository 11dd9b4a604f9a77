format: 1
language: ppl
title: json_delete fails on a null
family:
  traits: [json_delete]
  any_symptom: true
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
    docs:
    - {k: null}
query: source=t | eval x = json_delete(k, 'z')
expect:
  columns: [k, x]
  rows:
  - [null, null]
finding:
  oracle: error
  symptom: "Error: Cannot invoke \"Object.toString()\""
  telling: true
  message: "fails with pushdown: Error: NullPointerException: Cannot invoke \"Object.toString()\" because \"args[0]\" is null"
  wrong: with pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=['z'], expr#2=[JSON_DELETE($t0, $t1)], k=[$t0], x=[$t2])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[k], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"k\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=['z'], expr#8=[JSON_DELETE($t0, $t7)], k=[$t0], x=[$t8])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
