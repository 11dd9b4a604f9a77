format: 1
language: ppl
title: Without the g flag, rex in sed mode replaces every match
fails_on: [opensearch-3.5]
indexes:
  s:
    mappings:
      properties:
        x4: {type: keyword}
    docs:
    - {x4: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"}
query: source=s | rex field=x4 mode=sed 's/a/X/'
expect:
  columns: [x4]
  rows:
  - ["86f7e437fXa5a7fce15d1ddcb9eaeaea377667b8"]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: \"86f7e437fXX5X7fce15d1ddcb9eXeXeX377667b8\" instead of \"86f7e437fXa5a7fce15d1ddcb9eaeaea377667b8\""
  wrong: with and without pushdown
  culprit: rex
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=['a'], expr#2=['X'], expr#3=[REGEXP_REPLACE($t0, $t1, $t2)], x4=[$t3])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, s]], PushDownContext=[[PROJECT->[x4], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"x4\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=['a'], expr#8=['X'], expr#9=[REGEXP_REPLACE($t0, $t7, $t8)], x4=[$t9])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, s]])\n"
  missing: ["86f7e437fXa5a7fce15d1ddcb9eaeaea377667b8"]
  extra: ["86f7e437fXX5X7fce15d1ddcb9eXeXeX377667b8"]
