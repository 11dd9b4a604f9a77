format: 1
language: ppl
same_as: bin-is-never-null
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
    docs:
    - {}
query: source=t | bin n span=1 | eval x2 = crc32(n)
expect:
  columns: [n, x2]
  rows:
  - [null, null]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: [null, 0] instead of [null, null]"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[1], expr#2=[SPAN_BUCKET($t0, $t1)], expr#3=[CRC32($t2)], n=[$t2], x2=[$t3])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[1], expr#8=[SPAN_BUCKET($t0, $t7)], expr#9=[CRC32($t8)], n=[$t8], x2=[$t9])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[null, null]]
  extra: [[null, 0]]
