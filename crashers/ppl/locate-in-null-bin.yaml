format: 1
language: ppl
same_as: bin-is-never-null
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        big: {type: integer}
    docs:
    - {}
query: source=t | bin big span=0.5 | eval x3 = locate('a', big)
expect:
  columns: [big, x3]
  rows:
  - [null, null]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: [null, 0] instead of [null, null]"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[0.5E0:DOUBLE], expr#2=[SPAN_BUCKET($t0, $t1)], expr#3=['a'], expr#4=[POSITION($t3, $t2)], big=[$t2], x3=[$t4])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[big], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"big\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[0.5E0:DOUBLE], expr#8=[SPAN_BUCKET($t0, $t7)], expr#9=['a'], expr#10=[POSITION($t9, $t8)], big=[$t8], x3=[$t10])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[null, null]]
  extra: [[null, 0]]
