format: 1
language: ppl
same_as: text-range
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        tk: {type: text}
    docs:
    - {id: 1, tk: "b z"}
query: source=t | join on isnotnull(id) and tk > 'red oat' [ source=t | fields id | rename id as x6 ]
expect:
  columns: [id, tk, x6]
  rows: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra [1, \"b z\", 1]"
  wrong: with pushdown
  culprit: join
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableNestedLoopJoin(condition=[true], joinType=[inner])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id, tk], FILTER->AND(>($1, 'red oat'), IS NOT NULL($0))], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must\":[{\"range\":{\"tk\":{\"from\":\"red oat\",\"to\":null,\"include_lower\":false,\"include_upper\":true,\"boost\":1.0}}},{\"exists\":{\"field\":\"id\",\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}},\"_source\":{\"includes\":[\"id\",\"tk\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id], LIMIT->50000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":50000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]}}, requestedTotalSize=50000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableNestedLoopJoin(condition=[true], joinType=[inner])\n    EnumerableCalc(expr#0..7=[{inputs}], expr#8=['red oat':VARCHAR], expr#9=[>($t1, $t8)], expr#10=[IS NOT NULL($t0)], expr#11=[AND($t9, $t10)], proj#0..1=[{exprs}], $condition=[$t11])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n    EnumerableLimit(fetch=[50000])\n      EnumerableCalc(expr#0..7=[{inputs}], x6=[$t0])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  extra: [[1, "b z", 1]]
