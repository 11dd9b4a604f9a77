format: 1
language: ppl
same_as: join-short-integer
fails_on: [opensearch-3.8]
indexes:
  t:
    settings: {max_result_window: 7}
    mappings:
      properties:
        id: {type: integer}
        "n": {type: integer}
    docs:
    - {id: 1, n: 3}
  u:
    mappings:
      properties:
        id: {type: integer}
        "n": {type: integer}
    docs:
    - {id: 2}
query: source=t | join on n = x7 [ source=u | eval x4 = id + 1 | fields x4 | rename x4 as x7 ]
expect:
  columns: [id, n, x7]
  rows:
  - [1, 3, 3]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: missing
  message: "wrong with and without pushdown: missing [1, 3, 3]"
  wrong: with and without pushdown
  culprit: join
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableHashJoin(condition=[=($0, $2)], joinType=[inner])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n, id]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\",\"id\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n    EnumerableCalc(expr#0=[{inputs}], expr#1=[CAST($t0):BIGINT], expr#2=[1:BIGINT], expr#3=[+($t1, $t2)], x7=[$t3])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[id], LIMIT->50000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":50000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]}}, requestedTotalSize=50000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableHashJoin(condition=[=($0, $2)], joinType=[inner])\n    EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n    EnumerableLimit(fetch=[50000])\n      EnumerableCalc(expr#0..7=[{inputs}], expr#8=[CAST($t1):BIGINT], expr#9=[1:BIGINT], expr#10=[+($t8, $t9)], x7=[$t10])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n"
  missing: [[1, 3, 3]]
