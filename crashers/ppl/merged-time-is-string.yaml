format: 1
language: ppl
same_as: merged-timestamp-is-string
family:
  traits: [date]
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        tod: {format: hour_minute_second, type: date}
    docs: []
query: source=t | eval x2 = nullif(tod, tod)
expect:
  columns: [tod, x2]
  rows: []
finding:
  oracle: evaluator
  symptom: a column has type time as string
  telling: true
  difference: columns
  message: "wrong with and without pushdown: columns [\"tod:time\", \"x2:string\"] instead of [\"tod:time\", \"x2:time\"]"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[IS NOT NULL($t0)], expr#2=[null:EXPR_TIME VARCHAR], expr#3=[CASE($t1, $t2, $t0)], tod=[$t0], x2=[$t3])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[tod], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"tod\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[IS NOT NULL($t0)], expr#8=[null:EXPR_TIME VARCHAR], expr#9=[CASE($t7, $t8, $t0)], tod=[$t0], x2=[$t9])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["tod:time", "x2:time"]]
  extra: [["tod:time", "x2:string"]]
