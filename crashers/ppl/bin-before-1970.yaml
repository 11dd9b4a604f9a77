format: 1
language: ppl
title: bin rounds a timestamp before 1970 up, not down
family:
  traits: [bin, negative value]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "@timestamp": {type: date}
    docs:
    - {"@timestamp": "1969-11-11T00:00:00Z"}
query: source=t | bin @timestamp span=7d as x1
expect:
  columns: ["@timestamp", x1]
  rows:
  - ["1969-11-11 00:00:00", "1969-11-06 00:00:00"]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: [\"1969-11-11 00:00:00\", \"1969-11-13 00:00:00\"] instead of [\"1969-11-11 00:00:00\", \"1969-11-06 00:00:00\"]"
  wrong: with and without pushdown
  culprit: bin
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=['1970-01-01'], expr#2=[DATE($t0)], expr#3=[DATEDIFF($t2, $t1)], expr#4=[7], expr#5=[MOD($t3, $t4)], expr#6=[-($t3, $t5)], expr#7=[ADDDATE($t1, $t6)], expr#8=[TIMESTAMP($t7)], @timestamp=[$t0], x1=[$t8])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[@timestamp], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"@timestamp\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=['1970-01-01'], expr#8=[DATE($t0)], expr#9=[DATEDIFF($t8, $t7)], expr#10=[7], expr#11=[MOD($t9, $t10)], expr#12=[-($t9, $t11)], expr#13=[ADDDATE($t7, $t12)], expr#14=[TIMESTAMP($t13)], @timestamp=[$t0], x1=[$t14])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["1969-11-11 00:00:00", "1969-11-06 00:00:00"]]
  extra: [["1969-11-11 00:00:00", "1969-11-13 00:00:00"]]
