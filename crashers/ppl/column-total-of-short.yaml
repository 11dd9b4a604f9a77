format: 1
language: ppl
title: addcoltotals fails on a short
family:
  traits: [column totals]
fails_on: [opensearch-3.8]
passes_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        n2: {type: short}
    docs:
    - {n2: 4}
query: source=t | addcoltotals n2
expect:
  columns: [n2]
  rows:
  - [4]
  - [4]
finding:
  oracle: error
  symptom: number of another width
  message: "fails with and without pushdown: number of another width: ClassCastException: class java.lang.Short cannot be cast to class java.lang.Long (java.lang.Short and java.lang.Long are in module java.base of loader 'bootstrap')"
  wrong: with and without pushdown
  culprit: addcoltotals
  plan: "EnumerableCalc(expr#0..1=[{inputs}], n2=[$t0])\n  CalciteEnumerableTopK(sort0=[$1], dir0=[ASC], fetch=[10000])\n    EnumerableUnion(all=[true])\n      EnumerableCalc(expr#0=[{inputs}], expr#1=[0], proj#0..1=[{exprs}])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n2]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n2\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n      EnumerableCalc(expr#0=[{inputs}], expr#1=[1], proj#0..1=[{exprs}])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#380896:LogicalAggregate.NONE.[](input=RelSubset#380895,group={},n2=SUM($0))], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"n2\":{\"sum\":{\"field\":\"n2\"}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..1=[{inputs}], n2=[$t0])\n  EnumerableLimit(fetch=[10000])\n    EnumerableSort(sort0=[$1], dir0=[ASC])\n      EnumerableUnion(all=[true])\n        EnumerableCalc(expr#0..6=[{inputs}], expr#7=[0], n2=[$t0], _addcoltotals_order_=[$t7])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n        EnumerableCalc(expr#0=[{inputs}], expr#1=[1], proj#0..1=[{exprs}])\n          EnumerableAggregate(group=[{}], n2=[SUM($0)])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
