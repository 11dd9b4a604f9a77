format: 1
language: ppl
same_as: json-delete-null
family:
  traits: [json_append]
  any_symptom: true
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        js: {type: keyword}
    docs:
    - {}
  v:
    mappings:
      properties:
        js: {type: keyword}
    docs: []
query: source=t | eval x1 = json_append(js, 'a', js) | eval x4 = [ source=v ]
expect:
  columns: [js, x1, x4]
  rows:
  - [null, null, null]
finding:
  oracle: error
  symptom: "Error: CalciteException: Invalid input for JSON_INSERT: jsonDoc: '…'"
  telling: true
  message: "fails with and without pushdown: Error: SQLException: exception while executing query: org.apache.calcite.runtime.CalciteException: Invalid input for JSON_INSERT: jsonDoc: 'null', kvs: '[\"$.a.meaningless_key\",null]'"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableNestedLoopJoin(condition=[true], joinType=[left])\n    EnumerableCalc(expr#0=[{inputs}], expr#1=['a'], expr#2=[JSON_APPEND($t0, $t1, $t0)], js=[$t0], x1=[$t2])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[js], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"js\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n    EnumerableAggregate(group=[{}], agg#0=[SINGLE_VALUE($0)])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, v]], PushDownContext=[[PROJECT->[js]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"js\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableNestedLoopJoin(condition=[true], joinType=[left])\n    EnumerableCalc(expr#0..6=[{inputs}], expr#7=['a'], expr#8=[JSON_APPEND($t0, $t7, $t0)], js=[$t0], x1=[$t8])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n    EnumerableAggregate(group=[{}], agg#0=[SINGLE_VALUE($0)])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, v]])\n"
