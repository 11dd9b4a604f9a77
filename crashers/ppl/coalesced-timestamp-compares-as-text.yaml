format: 1
language: ppl
same_as: merged-timestamp-is-string
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        dt: {type: date}
    docs:
    - {dt: "2024-01-05T00:00:00Z"}
query: source=t | eval x = coalesce(dt) = '2024-01-05'
expect:
  columns: [dt, x]
  rows:
  - ["2024-01-05 00:00:00", true]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: [\"2024-01-05 00:00:00\", false] instead of [\"2024-01-05 00:00:00\", true]"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[COALESCE($t0)], expr#2=['2024-01-05':VARCHAR], expr#3=[=($t1, $t2)], dt=[$t0], x=[$t3])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[dt], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"dt\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[COALESCE($t0)], expr#8=['2024-01-05':VARCHAR], expr#9=[=($t7, $t8)], dt=[$t0], x=[$t9])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["2024-01-05 00:00:00", true]]
  extra: [["2024-01-05 00:00:00", false]]
