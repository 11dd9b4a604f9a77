format: 1
language: ppl
title: json_set writes the number in a field as a string
family:
  traits: [json_set]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        js: {type: keyword}
    docs:
    - {id: 1, js: "{\"a\":null}"}
query: source=t | eval x = json_set(js, 'a', id)
expect:
  columns: [id, js, x]
  rows:
  - [1, "{\"a\":null}", "{\"a\":1}"]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: [1, \"{\\\"a\\\":null}\", \"{\\\"a\\\":\\\"1\\\"}\"] instead of [1, \"{\\\"a\\\":null}\", \"{\\\"a\\\":1}\"]"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0..1=[{inputs}], expr#2=['a'], expr#3=[JSON_SET($t0, $t2, $t1)], proj#0..1=[{exprs}], x=[$t3])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[js, id], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"js\",\"id\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], expr#8=['a'], expr#9=[JSON_SET($t0, $t8, $t1)], proj#0..1=[{exprs}], x=[$t9])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[1, "{\"a\":null}", "{\"a\":1}"]]
  extra: [[1, "{\"a\":null}", "{\"a\":\"1\"}"]]
