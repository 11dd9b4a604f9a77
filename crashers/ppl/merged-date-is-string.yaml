format: 1
language: ppl
same_as: merged-timestamp-is-string
family:
  traits: [date]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | eval x3 = coalesce(date('2024-01-01'))
expect:
  columns: [id, x3]
  rows: []
finding:
  oracle: evaluator
  symptom: a column has type date as string
  telling: true
  difference: columns
  message: "wrong with and without pushdown: columns [\"id:int\", \"x3:string\"] instead of [\"id:int\", \"x3:date\"]"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=['2024-01-01':VARCHAR], expr#2=[DATE($t1)], expr#3=[COALESCE($t2)], id=[$t0], x3=[$t3])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=['2024-01-01':VARCHAR], expr#8=[DATE($t7)], expr#9=[COALESCE($t8)], id=[$t0], x3=[$t9])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["id:int", "x3:date"]]
  extra: [["id:int", "x3:string"]]
