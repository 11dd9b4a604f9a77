format: 1
language: ppl
same_as: mvexpand-loses-members
fails_on: [opensearch-3.8]
indexes:
  u:
    mappings:
      properties:
        items: {properties: {}, type: nested}
        o: {properties: {x: {type: integer}}}
    docs: []
query: source=u | mvexpand items | fields o.x
expect:
  columns: ["o.x"]
  rows: []
finding:
  oracle: evaluator
  symptom: a column has type int as undefined
  telling: true
  difference: columns
  message: "wrong with and without pushdown: columns \"o.x:undefined\" instead of \"o.x:int\""
  wrong: with and without pushdown
  culprit: fields
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], expr#3=['x'], expr#4=[ITEM($t1, $t3)], o.x=[$t4])\n    EnumerableCorrelate(correlation=[$cor0], joinType=[inner], requiredColumns=[{0}])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[items, o]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"items\",\"o\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n      EnumerableUncollect\n        EnumerableCalc(expr#0=[{inputs}], expr#1=[$cor0], expr#2=[$t1.items], items=[$t2])\n          EnumerableValues(tuples=[[{ 0 }]])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], expr#3=['x'], expr#4=[ITEM($t1, $t3)], o.x=[$t4])\n    EnumerableCorrelate(correlation=[$cor0], joinType=[inner], requiredColumns=[{0}])\n      EnumerableCalc(expr#0..8=[{inputs}], proj#0..1=[{exprs}])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n      EnumerableUncollect\n        EnumerableCalc(expr#0=[{inputs}], expr#1=[$cor0], expr#2=[$t1.items], items=[$t2])\n          EnumerableValues(tuples=[[{ 0 }]])\n"
  missing: ["o.x:int"]
  extra: ["o.x:undefined"]
