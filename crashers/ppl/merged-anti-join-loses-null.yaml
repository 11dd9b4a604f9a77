format: 1
language: ppl
title: With pushdown, an anti join by merging loses a row whose key is null
family:
  traits: [anti join]
fails_on: [opensearch-3.5]
indexes:
  t:
    settings: {max_result_window: 7}
    mappings:
      properties:
        addr: {type: ip}
        tiny: {type: integer}
    docs: []
  u:
    settings: {max_result_window: 4}
    mappings:
      properties:
        addr: {type: ip}
    docs:
    - {addr: "2001:db8::1"}
query: source=t | append [ source=u ] | anti join on tiny = x6 [ source=t | trendline sort addr sma(1, tiny) as x4 | rename tiny as x6 ]
expect:
  columns: [addr, tiny]
  rows:
  - ["2001:db8::1", null]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing [\"2001:db8::1\", null]"
  wrong: with pushdown
  culprit: join
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableMergeJoin(condition=[=($1, $3)], joinType=[anti])\n    EnumerableSort(sort0=[$1], dir0=[ASC])\n      EnumerableUnion(all=[true])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[addr, tiny]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"addr\",\"tiny\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n        EnumerableCalc(expr#0=[{inputs}], expr#1=[null:INTEGER], proj#0..1=[{exprs}])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[addr]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"addr\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[addr, tiny], FILTER->IS NOT NULL($1), SORT->[{\n  \"tiny\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"exists\":{\"field\":\"tiny\",\"boost\":1.0}},\"_source\":{\"includes\":[\"addr\",\"tiny\"],\"excludes\":[]},\"sort\":[{\"tiny\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableHashJoin(condition=[=($1, $3)], joinType=[anti])\n    EnumerableUnion(all=[true])\n      EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableCalc(expr#0..6=[{inputs}], expr#7=[null:INTEGER], addr=[$t0], tiny=[$t7])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n    EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NOT NULL($t1)], proj#0..1=[{exprs}], $condition=[$t8])\n      EnumerableSort(sort0=[$0], dir0=[ASC])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["2001:db8::1", null]]
