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
query: source=t | bin n span=1 as x1 | fillnull with 'a' in x1
expect:
  columns: [n, x1]
  rows:
  - [null, a]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: [null, null] instead of [null, \"a\"]"
  wrong: with and without pushdown
  culprit: fillnull
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[1], expr#2=[SPAN_BUCKET($t0, $t1)], n=[$t0], x1=[$t2])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[1], expr#8=[SPAN_BUCKET($t0, $t7)], n=[$t0], x1=[$t8])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[null, a]]
  extra: [[null, null]]
