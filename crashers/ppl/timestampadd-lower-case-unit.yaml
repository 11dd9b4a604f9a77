format: 1
language: ppl
title: timestampadd gives null if its unit is in lower case
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        ts: {type: date}
    docs:
    - {ts: "2024-01-01"}
query: source=t | eval x = timestampadd(minute, 1, ts)
expect:
  columns: [ts, x]
  rows:
  - ["2024-01-01 00:00:00", "2024-01-01 00:01:00"]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: [\"2024-01-01 00:00:00\", null] instead of [\"2024-01-01 00:00:00\", \"2024-01-01 00:01:00\"]"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=['minute':VARCHAR], expr#2=[1], expr#3=[TIMESTAMPADD($t1, $t2, $t0)], ts=[$t0], x=[$t3])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[ts], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"ts\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=['minute':VARCHAR], expr#8=[1], expr#9=[TIMESTAMPADD($t7, $t8, $t0)], ts=[$t0], x=[$t9])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["2024-01-01 00:00:00", "2024-01-01 00:01:00"]]
  extra: [["2024-01-01 00:00:00", null]]
