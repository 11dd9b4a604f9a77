format: 1
language: ppl
same_as: join-short-integer
fails_on: [opensearch-3.8]
indexes:
  t:
    settings: {max_result_window: 4}
    mappings:
      properties:
        big: {type: integer}
        ref: {type: integer}
    docs:
    - {big: 1, ref: 5}
  u:
    mappings:
      properties:
        big: {type: long}
    docs:
    - {big: 5}
query: source=t | join left=l right=r on l.ref = r.big u
expect:
  columns: [big, ref, "r.big"]
  rows:
  - [1, 5, 5]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: missing
  message: "wrong with and without pushdown: missing [1, 5, 5]"
  wrong: with and without pushdown
  culprit: join
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableHashJoin(condition=[=($1, $2)], joinType=[inner])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[big, ref]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"big\",\"ref\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[big], LIMIT->50000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":50000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"big\"]}}, requestedTotalSize=50000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableHashJoin(condition=[=($1, $2)], joinType=[inner])\n    EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n    EnumerableLimit(fetch=[50000])\n      EnumerableCalc(expr#0..6=[{inputs}], big=[$t0])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n"
  missing: [[1, 5, 5]]
