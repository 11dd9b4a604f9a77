format: 1
language: ppl
same_as: subquery-does-not-overwrite
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | eval id = [ source=t ]
expect:
  columns: [id]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: columns
  message: "wrong with and without pushdown: columns [\"id:int\", \"id0:int\"] instead of \"id:int\""
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableNestedLoopJoin(condition=[true], joinType=[left])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n    EnumerableAggregate(group=[{}], agg#0=[SINGLE_VALUE($0)])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableNestedLoopJoin(condition=[true], joinType=[left])\n    EnumerableCalc(expr#0..6=[{inputs}], id=[$t0])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n    EnumerableAggregate(group=[{}], agg#0=[SINGLE_VALUE($0)])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: ["id:int"]
  extra: [["id:int", "id0:int"]]
