format: 1
language: ppl
title: A where with a subsearch loses the order of the sort before it
family:
  traits: [sort, subquery]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        k2: {type: keyword}
    docs:
    - {id: 2, k2: a}
    - {id: 1, k2: b}
query: source=t | sort k2 | where id not in [ source=t | where isnull(k2) | fields id ] | head
expect:
  columns: [id, k2]
  rows:
  - [2, a]
  - [1, b]
  ordered: true
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: order
  message: "wrong with and without pushdown: order [1, \"b\"], [2, \"a\"] instead of [2, \"a\"], [1, \"b\"]"
  wrong: with and without pushdown
  culprit: head
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..5=[{inputs}], proj#0..1=[{exprs}])\n    EnumerableLimit(fetch=[10])\n      EnumerableCalc(expr#0..5=[{inputs}], expr#6=[0], expr#7=[=($t2, $t6)], expr#8=[IS NULL($t5)], expr#9=[>=($t3, $t2)], expr#10=[IS NOT NULL($t0)], expr#11=[AND($t8, $t9, $t10)], expr#12=[OR($t7, $t11)], proj#0..5=[{exprs}], $condition=[$t12])\n        EnumerableMergeJoin(condition=[=($0, $4)], joinType=[left])\n          EnumerableSort(sort0=[$0], dir0=[ASC])\n            EnumerableNestedLoopJoin(condition=[true], joinType=[inner])\n              CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id, k2], SORT->[{\n  \"k2\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_first\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\",\"k2\"]},\"sort\":[{\"k2\":{\"order\":\"asc\",\"missing\":\"_first\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n              EnumerableAggregate(group=[{}], c=[COUNT()], ck=[COUNT($0)])\n                CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id, k2], FILTER->IS NULL($1), PROJECT->[id], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must_not\":[{\"exists\":{\"field\":\"k2\",\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}},\"_source\":{\"includes\":[\"id\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n          EnumerableSort(sort0=[$0], dir0=[ASC])\n            EnumerableAggregate(group=[{0}], i=[LITERAL_AGG(true)])\n              CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id, k2], FILTER->IS NULL($1), PROJECT->[id], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must_not\":[{\"exists\":{\"field\":\"k2\",\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}},\"_source\":{\"includes\":[\"id\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..5=[{inputs}], proj#0..1=[{exprs}])\n    EnumerableLimit(fetch=[10])\n      EnumerableCalc(expr#0..5=[{inputs}], expr#6=[0], expr#7=[=($t2, $t6)], expr#8=[IS NULL($t5)], expr#9=[>=($t3, $t2)], expr#10=[IS NOT NULL($t0)], expr#11=[AND($t8, $t9, $t10)], expr#12=[OR($t7, $t11)], proj#0..5=[{exprs}], $condition=[$t12])\n        EnumerableMergeJoin(condition=[=($0, $4)], joinType=[left])\n          EnumerableSort(sort0=[$0], dir0=[ASC])\n            EnumerableNestedLoopJoin(condition=[true], joinType=[inner])\n              EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n                EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n                  CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n              EnumerableAggregate(group=[{}], c=[COUNT()], ck=[COUNT($0)])\n                EnumerableLimit(fetch=[10000])\n                  EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NULL($t1)], proj#0..7=[{exprs}], $condition=[$t8])\n                    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n          EnumerableSort(sort0=[$0], dir0=[ASC])\n            EnumerableAggregate(group=[{0}], i=[LITERAL_AGG(true)])\n              EnumerableLimit(fetch=[10000])\n                EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NULL($t1)], proj#0..7=[{exprs}], $condition=[$t8])\n                  CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[2, a], [1, b]]
  extra: [[1, b], [2, a]]
