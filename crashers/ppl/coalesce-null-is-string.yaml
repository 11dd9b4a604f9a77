format: 1
language: ppl
title: coalesce with a missing field turns a number into a string
link: https://github.com/opensearch-project/sql/issues/5175
note: null is not a literal in PPL, but coalesce treats a missing field as null, so this is valid.
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs: []
query: source=t | eval r = coalesce(null, 1)
expect:
  columns: [id, r]
  rows: []
finding:
  oracle: evaluator
  symptom: a column has type int as string
  telling: true
  difference: columns
  message: "wrong with and without pushdown: columns [\"id:int\", \"r:string\"] instead of [\"id:int\", \"r:int\"]"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[null:VARCHAR], expr#2=[1], expr#3=[COALESCE($t1, $t2)], id=[$t0], r=[$t3])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[null:VARCHAR], expr#8=[1], expr#9=[COALESCE($t7, $t8)], id=[$t0], r=[$t9])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["id:int", "r:int"]]
  extra: [["id:int", "r:string"]]
