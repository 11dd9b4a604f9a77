format: 1
language: ppl
same_as: json-delete-null
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        js: {type: keyword}
    docs:
    - {js: a}
query: source=t | eval x2 = json_delete(js, 'a')
expect:
  count: 1
finding:
  oracle: error
  symptom: "Error: json object must not be null"
  telling: true
  message: "fails with and without pushdown: Error: NullPointerException: json object must not be null"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=['a'], expr#2=[JSON_DELETE($t0, $t1)], js=[$t0], x2=[$t2])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[js], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"js\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=['a'], expr#8=[JSON_DELETE($t0, $t7)], js=[$t0], x2=[$t8])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
