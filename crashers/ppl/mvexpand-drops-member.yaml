format: 1
language: ppl
same_as: mvexpand-loses-members
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        items: {properties: {}, type: nested}
        o: {properties: {x: {type: integer}}}
    docs: []
query: source=t | mvexpand items | fields - o
expect:
  columns: [items, "o.x"]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: columns
  message: "wrong with and without pushdown: columns \"items:undefined\" instead of [\"items\", \"o.x:int\"]"
  wrong: with and without pushdown
  culprit: fields
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], items=[$t1])\n    EnumerableCorrelate(correlation=[$cor0], joinType=[inner], requiredColumns=[{0}])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[items]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"items\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n      EnumerableUncollect\n        EnumerableCalc(expr#0=[{inputs}], expr#1=[$cor0], expr#2=[$t1.items], items=[$t2])\n          EnumerableValues(tuples=[[{ 0 }]])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], items=[$t1])\n    EnumerableCorrelate(correlation=[$cor0], joinType=[inner], requiredColumns=[{0}])\n      EnumerableCalc(expr#0..8=[{inputs}], items=[$t0])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableUncollect\n        EnumerableCalc(expr#0=[{inputs}], expr#1=[$cor0], expr#2=[$t1.items], items=[$t2])\n          EnumerableValues(tuples=[[{ 0 }]])\n"
  missing: [[items, "o.x:int"]]
  extra: ["items:undefined"]
