format: 1
language: ppl
same_as: merged-timestamp-is-string
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        tk: {type: keyword}
    docs: []
  u:
    mappings:
      properties:
        dt: {format: "yyyy/MM/dd", type: date}
    docs: []
query: source=t | append [ source=u ]
expect:
  columns: [tk, dt]
  rows: []
finding:
  oracle: evaluator
  symptom: a column has type date as string
  telling: true
  difference: columns
  message: "wrong with and without pushdown: columns [\"tk:string\", \"dt:string\"] instead of [\"tk:string\", \"dt:date\"]"
  wrong: with and without pushdown
  culprit: append
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableUnion(all=[true])\n    EnumerableCalc(expr#0=[{inputs}], expr#1=[null:EXPR_DATE VARCHAR], proj#0..1=[{exprs}])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[tk], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"tk\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n    EnumerableCalc(expr#0=[{inputs}], expr#1=[null:VARCHAR], tk=[$t1], dt=[$t0])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[dt], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"dt\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableUnion(all=[true])\n    EnumerableCalc(expr#0..6=[{inputs}], expr#7=[null:EXPR_DATE VARCHAR], tk=[$t0], dt=[$t7])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n    EnumerableCalc(expr#0..6=[{inputs}], expr#7=[null:VARCHAR], tk=[$t7], dt=[$t0])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n"
  missing: [["tk:string", "dt:date"]]
  extra: [["tk:string", "dt:string"]]
