format: 1
language: ppl
title: With pushdown, appendcol pairs its rows without the sort before it, if an expand follows
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        "n": {type: integer}
    docs:
    - {id: 2, n: 1}
    - {id: 1}
query: source=t | sort id | appendcol [ stats count() as x1 by span(n, 10) as x2 | sort x2 ] | stats bucket_nullable=false count(x2) as x5 by id | eval x9 = array(id) | expand x9
expect:
  columns: [id, x5, x9]
  rows:
  - [1, 0, 1]
  - [2, 1, 2]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [1, 1, 1], [2, 0, 2] instead of [1, 0, 1], [2, 1, 2]"
  wrong: with pushdown
  culprit: expand
  plan: "EnumerableCalc(expr#0..3=[{inputs}], proj#0..1=[{exprs}], x9=[$t3])\n  EnumerableLimit(fetch=[10000])\n    EnumerableCorrelate(correlation=[$cor0], joinType=[inner], requiredColumns=[{2}])\n      EnumerableCalc(expr#0..1=[{inputs}], expr#2=[array($t0)], x5=[$t1], id=[$t0], x9=[$t2])\n        EnumerableAggregate(group=[{0}], x5=[COUNT($2)])\n          EnumerableCalc(expr#0..3=[{inputs}], expr#4=[IS NOT NULL($t0)], proj#0..3=[{exprs}], $condition=[$t4])\n            EnumerableSort(sort0=[$1], sort1=[$3], dir0=[ASC], dir1=[ASC])\n              EnumerableHashJoin(condition=[=($1, $3)], joinType=[full])\n                EnumerableWindow(window#0=[window(order by [0 ASC-nulls-first] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n                  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id], SORT->[{\n  \"id\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_first\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]},\"sort\":[{\"id\":{\"order\":\"asc\",\"missing\":\"_first\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n                EnumerableWindow(window#0=[window(order by [0 ASC-nulls-first] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n                  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#490605:LogicalAggregate.NONE.[](input=RelSubset#490604,group={0}), SORT->[0 ASC FIRST]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"composite_buckets\":{\"composite\":{\"size\":10000,\"sources\":[{\"x2\":{\"histogram\":{\"field\":\"n\",\"missing_bucket\":false,\"order\":\"asc\",\"interval\":10.0}}}]}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n      EnumerableUncollect\n        EnumerableCalc(expr#0=[{inputs}], expr#1=[$cor0], expr#2=[$t1.x9], x9=[$t2])\n          EnumerableValues(tuples=[[{ 0 }]])\n"
  unpushed_plan: "EnumerableCalc(expr#0..3=[{inputs}], proj#0..1=[{exprs}], x9=[$t3])\n  EnumerableLimit(fetch=[10000])\n    EnumerableCorrelate(correlation=[$cor0], joinType=[inner], requiredColumns=[{2}])\n      EnumerableCalc(expr#0..1=[{inputs}], expr#2=[array($t0)], x5=[$t1], id=[$t0], x9=[$t2])\n        EnumerableAggregate(group=[{0}], x5=[COUNT($2)])\n          EnumerableCalc(expr#0..3=[{inputs}], expr#4=[IS NOT NULL($t0)], proj#0..3=[{exprs}], $condition=[$t4])\n            EnumerableSort(sort0=[$1], sort1=[$3], dir0=[ASC], dir1=[ASC])\n              EnumerableHashJoin(condition=[=($1, $3)], joinType=[full])\n                EnumerableWindow(window#0=[window(order by [0 ASC-nulls-first] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n                  EnumerableSort(sort0=[$0], dir0=[ASC-nulls-first])\n                    EnumerableCalc(expr#0..7=[{inputs}], id=[$t1])\n                      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n                EnumerableWindow(window#0=[window(order by [0 ASC-nulls-first] rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n                  EnumerableSort(sort0=[$0], dir0=[ASC-nulls-first])\n                    EnumerableAggregate(group=[{0}])\n                      EnumerableCalc(expr#0..7=[{inputs}], expr#8=[10], expr#9=[null:NULL], expr#10=[SPAN($t0, $t8, $t9)], x2=[$t10])\n                        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableUncollect\n        EnumerableCalc(expr#0=[{inputs}], expr#1=[$cor0], expr#2=[$t1.x9], x9=[$t2])\n          EnumerableValues(tuples=[[{ 0 }]])\n"
  missing: [[1, 0, 1], [2, 1, 2]]
  extra: [[1, 1, 1], [2, 0, 2]]
