format: 1
language: ppl
title: json_keys fails on a text that is not JSON, where the manual says null
family:
  traits: [json_keys]
  any_symptom: true
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        js: {type: keyword}
    docs:
    - {js: a}
query: source=t | eval x1 = json_keys(js)
expect:
  columns: [js, x1]
  rows:
  - [a, null]
finding:
  oracle: error
  symptom: "Error: Invalid input for JSON_KEYS: '…')"
  telling: true
  message: "fails with and without pushdown: Error: CalciteException: Invalid input for JSON_KEYS: 'JsonPathContext{mode=STRICT, obj=null, exc=com.jayway.jsonpath.InvalidJsonException: com.fasterxml.jackson.core.JsonParseException: Unrecognized token 'a': was expecting (JSON String, Number, Array, Object or token 'null', 'true' or 'false')"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[JSON_KEYS($t0)], proj#0..1=[{exprs}])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[js], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"js\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[JSON_KEYS($t0)], js=[$t0], x1=[$t7])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
