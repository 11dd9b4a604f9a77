format: 1
language: ppl
title: addcoltotals after a join renames the fields of the right side
family:
  traits: [column totals, join]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  u:
    mappings:
      properties:
        dbl: {type: double}
        small: {type: integer}
    docs: []
query: source=u | join left=l on isnull(l.small) u | addcoltotals dbl
expect:
  columns: [dbl, small, "u.dbl", u.small]
  rows:
  - [null, null, null, null]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: columns
  message: "wrong with and without pushdown: columns [\"small:int\", \"dbl:double\", \"small0:int\", \"dbl0:double\"] instead of [\"dbl\", \"small:int\", \"u.dbl:double\", \"u.small:int\"]"
  wrong: with and without pushdown
  culprit: addcoltotals
  plan: "EnumerableCalc(expr#0..3=[{inputs}], expr#4=[null:INTEGER], small=[$t4], dbl=[$t0], small0=[$t1], dbl0=[$t2])\n  EnumerableLimit(fetch=[10000])\n    EnumerableMergeUnion(all=[true])\n      CalciteEnumerableTopK(sort0=[$3], dir0=[ASC], fetch=[10000])\n        EnumerableCalc(expr#0..3=[{inputs}], expr#4=[0], dbl=[$t3], small0=[$t0], dbl0=[$t1], _addcoltotals_order_=[$t4])\n          EnumerableNestedLoopJoin(condition=[true], joinType=[inner])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[small, dbl], LIMIT->50000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":50000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"small\",\"dbl\"]}}, requestedTotalSize=50000, pageSize=null, startFrom=0)])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[small, dbl], FILTER->IS NULL($0)], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must_not\":[{\"exists\":{\"field\":\"small\",\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}},\"_source\":{\"includes\":[\"small\",\"dbl\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n      CalciteEnumerableTopK(sort0=[$3], dir0=[ASC], fetch=[10000])\n        EnumerableCalc(expr#0=[{inputs}], expr#1=[null:INTEGER], expr#2=[null:DOUBLE], expr#3=[1], proj#0..3=[{exprs}])\n          EnumerableAggregate(group=[{}], dbl=[SUM($1)])\n            EnumerableNestedLoopJoin(condition=[true], joinType=[inner])\n              CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[small, dbl], FILTER->IS NULL($0)], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must_not\":[{\"exists\":{\"field\":\"small\",\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}},\"_source\":{\"includes\":[\"small\",\"dbl\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n              EnumerableCalc(expr#0..7=[{inputs}], expr#8=[0], DUMMY=[$t8])\n                CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[LIMIT->50000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":50000,\"timeout\":\"1m\"}, requestedTotalSize=50000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..3=[{inputs}], expr#4=[null:INTEGER], small=[$t4], dbl=[$t0], small0=[$t1], dbl0=[$t2])\n  EnumerableLimit(fetch=[10000])\n    EnumerableMergeUnion(all=[true])\n      EnumerableLimit(fetch=[10000])\n        EnumerableSort(sort0=[$3], dir0=[ASC])\n          EnumerableCalc(expr#0..3=[{inputs}], expr#4=[0], dbl=[$t3], small0=[$t0], dbl0=[$t1], _addcoltotals_order_=[$t4])\n            EnumerableNestedLoopJoin(condition=[true], joinType=[inner])\n              EnumerableLimit(fetch=[50000])\n                EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n                  CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n              EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NULL($t0)], proj#0..1=[{exprs}], $condition=[$t8])\n                CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n      EnumerableLimit(fetch=[10000])\n        EnumerableSort(sort0=[$3], dir0=[ASC])\n          EnumerableCalc(expr#0=[{inputs}], expr#1=[null:INTEGER], expr#2=[null:DOUBLE], expr#3=[1], proj#0..3=[{exprs}])\n            EnumerableAggregate(group=[{}], dbl=[SUM($1)])\n              EnumerableNestedLoopJoin(condition=[true], joinType=[inner])\n                EnumerableCalc(expr#0..7=[{inputs}], expr#8=[IS NULL($t0)], proj#0..1=[{exprs}], $condition=[$t8])\n                  CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n                EnumerableLimit(fetch=[50000])\n                  EnumerableCalc(expr#0..7=[{inputs}], expr#8=[0], DUMMY=[$t8])\n                    CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n"
  missing: [[dbl, "small:int", "u.dbl:double", "u.small:int"]]
  extra: [["small:int", "dbl:double", "small0:int", "dbl0:double"]]
