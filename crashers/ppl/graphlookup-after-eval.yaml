format: 1
language: ppl
same_as: graphlookup-needs-pushdown
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        k2: {type: keyword}
        n2: {type: integer}
    docs: []
query: source=t | fillnull using k2 = 'a' | graphLookup t start=n2 edge=id-->id maxDepth=2 as x1 | fields - x1
finding:
  oracle: error
  symptom: "Error: Source must be Scannable"
  telling: true
  message: "fails with pushdown: Error: SQLException: exception while executing query: Source must be Scannable, got: class org.apache.calcite.adapter.enumerable.EnumerableCalc"
  wrong: with pushdown
  culprit: graphlookup
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..9=[{inputs}], proj#0..2=[{exprs}])\n    CalciteEnumerableGraphLookup(fromField=[id], toField=[id], outputField=[x1], depthField=[null], maxDepth=[2], bidirectional=[false])\n      EnumerableCalc(expr#0..8=[{inputs}], expr#9=['a'], expr#10=[COALESCE($t2, $t9)], proj#0..1=[{exprs}], k2=[$t10], _id=[$t3], _index=[$t4], _score=[$t5], _maxscore=[$t6], _sort=[$t7], _routing=[$t8])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[LIMIT->100], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":100,\"timeout\":\"1m\"}, requestedTotalSize=100, pageSize=null, startFrom=0)])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n2, id, k2]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n2\",\"id\",\"k2\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..9=[{inputs}], proj#0..2=[{exprs}])\n    CalciteEnumerableGraphLookup(fromField=[id], toField=[id], outputField=[x1], depthField=[null], maxDepth=[2], bidirectional=[false])\n      EnumerableCalc(expr#0..8=[{inputs}], expr#9=['a'], expr#10=[COALESCE($t2, $t9)], proj#0..1=[{exprs}], k2=[$t10], _id=[$t3], _index=[$t4], _score=[$t5], _maxscore=[$t6], _sort=[$t7], _routing=[$t8])\n        EnumerableLimit(fetch=[100])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableCalc(expr#0..8=[{inputs}], proj#0..2=[{exprs}])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
