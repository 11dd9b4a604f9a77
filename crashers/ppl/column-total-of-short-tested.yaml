format: 1
language: ppl
same_as: column-total-of-short
family:
  traits: [column totals]
fails_on: [opensearch-3.5]
indexes:
  t:
    mappings:
      properties:
        small: {type: short}
    docs:
    - {small: 1}
query: source=t | addtotals small col=true | eval x = isnull(small)
expect:
  columns: [small, Total, x]
  rows:
  - [1, 1, false]
  - [1, null, false]
finding:
  oracle: error
  symptom: number of another width
  message: "fails with and without pushdown: number of another width: ClassCastException: class java.lang.Short cannot be cast to class java.lang.Long (java.lang.Short and java.lang.Long are in module java.base of loader 'bootstrap')"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0..1=[{inputs}], expr#2=[IS NULL($t0)], proj#0..2=[{exprs}])\n  EnumerableLimit(fetch=[10000])\n    EnumerableUnion(all=[true])\n      EnumerableCalc(expr#0=[{inputs}], small=[$t0], Total=[$t0])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[small], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"small\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n      EnumerableCalc(expr#0=[{inputs}], expr#1=[null:SMALLINT], proj#0..1=[{exprs}])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[AGGREGATION->rel#821924:LogicalAggregate.NONE.[](input=RelSubset#821923,group={},small=SUM($0)), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":0,\"timeout\":\"1m\",\"aggregations\":{\"small\":{\"sum\":{\"field\":\"small\"}}}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..1=[{inputs}], expr#2=[IS NULL($t0)], proj#0..2=[{exprs}])\n  EnumerableLimit(fetch=[10000])\n    EnumerableUnion(all=[true])\n      EnumerableCalc(expr#0..6=[{inputs}], small=[$t0], Total=[$t0])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableCalc(expr#0=[{inputs}], expr#1=[null:SMALLINT], proj#0..1=[{exprs}])\n        EnumerableAggregate(group=[{}], small=[SUM($0)])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
