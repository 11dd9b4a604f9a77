format: 1
language: ppl
same_as: mvexpand-loses-members
fails_on: [opensearch-3.8]
indexes:
  u:
    mappings:
      properties:
        items: {properties: {}, type: nested}
        o: {properties: {q: {properties: {z: {type: keyword}}}}}
    docs:
    - {items: [{}], o: {q: {z: a}}}
query: source=u | mvexpand items | stats count(o.q.z) as x3
expect:
  columns: [x3]
  rows:
  - [1]
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: changed
  message: "wrong with and without pushdown: 0 instead of 1"
  wrong: with and without pushdown
  culprit: stats
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], x3=[COUNT($0)])\n    EnumerableCalc(expr#0..2=[{inputs}], expr#3=['q.z'], expr#4=[ITEM($t1, $t3)], $f1=[$t4])\n      EnumerableCorrelate(correlation=[$cor0], joinType=[inner], requiredColumns=[{0}])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[items, o]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"items\",\"o\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n        EnumerableUncollect\n          EnumerableCalc(expr#0=[{inputs}], expr#1=[$cor0], expr#2=[$t1.items], items=[$t2])\n            EnumerableValues(tuples=[[{ 0 }]])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableAggregate(group=[{}], x3=[COUNT($0)])\n    EnumerableCalc(expr#0..2=[{inputs}], expr#3=['q.z'], expr#4=[ITEM($t1, $t3)], $f1=[$t4])\n      EnumerableCorrelate(correlation=[$cor0], joinType=[inner], requiredColumns=[{0}])\n        EnumerableCalc(expr#0..9=[{inputs}], proj#0..1=[{exprs}])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n        EnumerableUncollect\n          EnumerableCalc(expr#0=[{inputs}], expr#1=[$cor0], expr#2=[$t1.items], items=[$t2])\n            EnumerableValues(tuples=[[{ 0 }]])\n"
  missing: [1]
  extra: [0]
