format: 1
language: ppl
title: An array of a byte and an integer fails with a cast error
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
        "y": {type: byte}
    docs:
    - {n: 1, y: 1}
query: source=t | eval a = array(y, n)
expect:
  columns: [n, y, a]
  rows:
  - [1, 1, [1, 1]]
finding:
  oracle: error
  symptom: number of another width
  message: "fails with and without pushdown: Error: ClassCastException: class java.lang.Byte cannot be cast to class java.lang.Integer (java.lang.Byte and java.lang.Integer are in module java.base of loader 'bootstrap')"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0..1=[{inputs}], expr#2=[array($t0, $t1)], proj#0..2=[{exprs}])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[y, n], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"y\",\"n\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], expr#8=[array($t0, $t1)], proj#0..1=[{exprs}], a=[$t8])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
