format: 1
language: ppl
title: graphLookup fails without pushdown
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        "n": {type: integer}
    docs: []
query: source=t | graphLookup t start=n edge=id-->id maxDepth=2 as x1 | fields - x1
finding:
  oracle: error
  symptom: "Error: class EnumerableCalc cannot be cast to class CalciteEnumerableIndexScan"
  telling: true
  message: "fails without pushdown: Error: SQLException: exception while executing query: class org.apache.calcite.adapter.enumerable.EnumerableCalc cannot be cast to class org.opensearch.sql.opensearch.storage.scan.CalciteEnumerableIndexScan (org.apache.calcite.adapter.enumerable.EnumerableCalc and org.opensearch.sql.opensearch.storage.scan..."
  wrong: without pushdown
  culprit: graphlookup
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..8=[{inputs}], proj#0..1=[{exprs}])\n    CalciteEnumerableGraphLookup(fromField=[id], toField=[id], outputField=[x1], depthField=[null], maxDepth=[2], bidirectional=[false])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[LIMIT->100], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":100,\"timeout\":\"1m\"}, requestedTotalSize=100, pageSize=null, startFrom=0)])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n, id]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\",\"id\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..8=[{inputs}], proj#0..1=[{exprs}])\n    CalciteEnumerableGraphLookup(fromField=[id], toField=[id], outputField=[x1], depthField=[null], maxDepth=[2], bidirectional=[false])\n      EnumerableLimit(fetch=[100])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableCalc(expr#0..7=[{inputs}], proj#0..1=[{exprs}])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
