format: 1
language: ppl
same_as: json-delete-null
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        js: {type: keyword}
        k2: {type: keyword}
    docs:
    - {js: "{\"a\":1}", k2: b}
    - {k2: a}
query: source=t | eval x = json_append(js, 'a', k2)
expect:
  columns: [js, k2, x]
  rows:
  - ["{\"a\":1}", b, "{\"a\":1}"]
  - [null, a, null]
finding:
  oracle: error
  symptom: "Error: Invalid input for JSON_INSERT: jsonDoc: '…'"
  telling: true
  message: "fails with and without pushdown: Error: CalciteException: Invalid input for JSON_INSERT: jsonDoc: 'null', kvs: '[\"$.a.meaningless_key\",\"a\"]'"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0..1=[{inputs}], expr#2=['a'], expr#3=[JSON_APPEND($t0, $t2, $t1)], proj#0..1=[{exprs}], x=[$t3])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[js, k2], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"js\",\"k2\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], expr#8=['a'], expr#9=[JSON_APPEND($t0, $t8, $t1)], proj#0..1=[{exprs}], x=[$t9])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
