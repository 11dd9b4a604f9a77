format: 1
language: ppl
same_as: join-alias-leaks
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
        txt: {type: keyword}
    docs:
    - {}
    - {n: 1, txt: a}
query: source=t | join left=l on isnull(l.txt) [ source=t | join left=l right=r on isnull(l.n) t ]
expect:
  columns: [n, txt, "t.n", "t.txt", "r.n", "r.txt"]
  rows:
  - [null, null, null, null, null, null]
  - [null, null, null, null, 1, a]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: extra
  message: "wrong with and without pushdown: extra [1, \"a\", null, null, null, null], [1, \"a\", null, null, 1, \"a\"]"
  wrong: with and without pushdown
  culprit: join
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableNestedLoopJoin(condition=[IS NULL($2)], joinType=[inner])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[txt, n]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"txt\",\"n\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n    EnumerableLimit(fetch=[50000])\n      EnumerableNestedLoopJoin(condition=[true], joinType=[inner])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[txt, n], FILTER->IS NULL($1)], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must_not\":[{\"exists\":{\"field\":\"n\",\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}},\"_source\":{\"includes\":[\"txt\",\"n\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[txt, n], LIMIT->50000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":50000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"txt\",\"n\"]}}, requestedTotalSize=50000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableNestedLoopJoin(condition=[IS NULL($2)], joinType=[inner])\n    EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n    EnumerableLimit(fetch=[50000])\n      EnumerableNestedLoopJoin(condition=[true], joinType=[inner])\n        EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NULL($t1)], proj#0..1=[{exprs}], $condition=[$t8])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n        EnumerableLimit(fetch=[50000])\n          EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  extra: [[1, a, null, null, null, null], [1, a, null, null, 1, a]]
