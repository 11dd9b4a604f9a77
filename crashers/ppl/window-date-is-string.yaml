format: 1
language: ppl
same_as: merged-timestamp-is-string
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        dt: {format: "yyyy/MM/dd", type: date}
        id: {type: integer}
    docs: []
query: source=t | eventstats bucket_nullable=false max(dt) as x6 by id
expect:
  columns: [dt, id, x6]
  rows: []
finding:
  oracle: evaluator
  symptom: a column has type date as string
  telling: true
  difference: columns
  message: "wrong with and without pushdown: columns [\"dt:date\", \"id:int\", \"x6:string\"] instead of [\"dt:date\", \"id:int\", \"x6:date\"]"
  wrong: with and without pushdown
  culprit: eventstats
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..3=[{inputs}], expr#4=[null:EXPR_DATE VARCHAR], expr#5=[CASE($t2, $t3, $t4)], proj#0..1=[{exprs}], x6=[$t5])\n    EnumerableWindow(window#0=[window(partition {1} aggs [MAX($0)])])\n      EnumerableCalc(expr#0..1=[{inputs}], expr#2=[IS NOT NULL($t1)], proj#0..2=[{exprs}])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[dt, id]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"dt\",\"id\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..3=[{inputs}], expr#4=[null:EXPR_DATE VARCHAR], expr#5=[CASE($t2, $t3, $t4)], proj#0..1=[{exprs}], x6=[$t5])\n    EnumerableWindow(window#0=[window(partition {1} aggs [MAX($0)])])\n      EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NOT NULL($t1)], proj#0..1=[{exprs}], $2=[$t8])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["dt:date", "id:int", "x6:date"]]
  extra: [["dt:date", "id:int", "x6:string"]]
