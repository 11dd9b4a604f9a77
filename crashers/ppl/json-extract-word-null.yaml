format: 1
language: ppl
title: json_extract yields the word null for an absent path
link: https://github.com/opensearch-project/sql/issues/5176
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        j: {type: keyword}
    docs:
    - {j: "{\"a\":\"x\"}"}
query: source=t | eval r = json_extract(j, 'b')
expect:
  columns: [j, r]
  rows:
  - ["{\"a\":\"x\"}", null]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: [\"{\\\"a\\\":\\\"x\\\"}\", \"null\"] instead of [\"{\\\"a\\\":\\\"x\\\"}\", null]"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=['b'], expr#2=[JSON_EXTRACT($t0, $t1)], j=[$t0], r=[$t2])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[j], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"j\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=['b'], expr#8=[JSON_EXTRACT($t0, $t7)], j=[$t0], r=[$t8])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["{\"a\":\"x\"}", null]]
  extra: [["{\"a\":\"x\"}", "null"]]
