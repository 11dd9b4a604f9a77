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
        ts: {type: date}
    docs: []
query: source=t | eval x1 = case(true, ts)
expect:
  columns: [ts, x1]
  rows: []
finding:
  oracle: evaluator
  symptom: a column has type timestamp as string
  telling: true
  difference: columns
  message: "wrong with and without pushdown: columns [\"ts:timestamp\", \"x1:string\"] instead of [\"ts:timestamp\", \"x1:timestamp\"]"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[CAST($t0):VARCHAR], proj#0..1=[{exprs}])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[ts], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"ts\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[CAST($t0):VARCHAR], ts=[$t0], x1=[$t7])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["ts:timestamp", "x1:timestamp"]]
  extra: [["ts:timestamp", "x1:string"]]
