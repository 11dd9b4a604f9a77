format: 1
language: ppl
title: After mvexpand, the members of an object lose their types and values
family:
  traits: [mvexpand command, object in the mapping]
  any_symptom: true
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        o: {properties: {q: {properties: {z: {type: keyword}}}}}
    docs: []
query: source=t | eval a = array(1) | mvexpand a | eval x = o.q.z
expect:
  columns: [o, a, x]
  rows: []
finding:
  oracle: evaluator
  symptom: a column has type string as undefined
  telling: true
  difference: columns
  message: "wrong with and without pushdown: columns [\"o:struct\", \"a:int\", \"x:undefined\"] instead of [\"o:struct\", \"a\", \"x:string\"]"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], expr#3=['q.z'], expr#4=[ITEM($t0, $t3)], o=[$t0], a=[$t2], x=[$t4])\n    EnumerableCorrelate(correlation=[$cor0], joinType=[inner], requiredColumns=[{1}])\n      EnumerableCalc(expr#0=[{inputs}], expr#1=[1], expr#2=[array($t1)], o=[$t0], a=[$t2])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[o]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"o\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n      EnumerableUncollect\n        EnumerableCalc(expr#0=[{inputs}], expr#1=[$cor0], expr#2=[$t1.a], a=[$t2])\n          EnumerableValues(tuples=[[{ 0 }]])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], expr#3=['q.z'], expr#4=[ITEM($t0, $t3)], o=[$t0], a=[$t2], x=[$t4])\n    EnumerableCorrelate(correlation=[$cor0], joinType=[inner], requiredColumns=[{1}])\n      EnumerableCalc(expr#0..8=[{inputs}], expr#9=[1], expr#10=[array($t9)], o=[$t0], a=[$t10])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableUncollect\n        EnumerableCalc(expr#0=[{inputs}], expr#1=[$cor0], expr#2=[$t1.a], a=[$t2])\n          EnumerableValues(tuples=[[{ 0 }]])\n"
  missing: [["o:struct", a, "x:string"]]
  extra: [["o:struct", "a:int", "x:undefined"]]
