format: 1
language: ppl
same_as: union-twice-loses-fields
family:
  traits: [union twice]
  any_symptom: true
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs:
    - {id: 1}
query: source=t | union [ source=t ] | union [ source=t ]
expect:
  columns: [id]
  rows:
  - [1]
  - [1]
  - [1]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: missing
  message: "wrong with and without pushdown: missing 1"
  wrong: with and without pushdown
  culprit: union
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableUnion(all=[true])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableUnion(all=[true])\n    EnumerableCalc(expr#0..6=[{inputs}], id=[$t0])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n    EnumerableCalc(expr#0..6=[{inputs}], id=[$t0])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [1]
