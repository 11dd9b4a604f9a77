format: 1
language: ppl
same_as: json-delete-null
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        js: {type: keyword}
    docs:
    - {}
query: source=t | eval x2 = json_delete(js, 'a') | eventstats count() as x4
expect:
  columns: [js, x2, x4]
  rows:
  - [null, null, 1]
finding:
  oracle: error
  symptom: "Error: NullPointerException: Cannot invoke \"Object.toString()\""
  telling: true
  message: "fails with and without pushdown: Error: SQLException: exception while executing query: java.lang.NullPointerException: Cannot invoke \"Object.toString()\" because \"args[0]\" is null"
  wrong: with and without pushdown
  culprit: eventstats
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableWindow(window#0=[window(aggs [COUNT()])])\n    EnumerableCalc(expr#0=[{inputs}], expr#1=['a'], expr#2=[JSON_DELETE($t0, $t1)], js=[$t0], x2=[$t2])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[js]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"js\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableWindow(window#0=[window(aggs [COUNT()])])\n    EnumerableCalc(expr#0..6=[{inputs}], expr#7=['a'], expr#8=[JSON_DELETE($t0, $t7)], js=[$t0], x2=[$t8])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
