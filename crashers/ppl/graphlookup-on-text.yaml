format: 1
language: ppl
title: graphLookup fails on an edge of plain text
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        txt: {type: keyword}
    docs:
    - {txt: a}
  u:
    mappings:
      properties:
        txt: {type: text}
    docs: []
query: source=t | graphLookup u start=txt edge=txt-->txt as x1
expect:
  columns: [txt, x1]
  rows:
  - [a, []]
finding:
  oracle: error
  symptom: "Error: field name cannot be null."
  telling: true
  message: "fails with pushdown: Error: SQLException: exception while executing query: field name cannot be null."
  wrong: with pushdown
  culprit: graphlookup
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], txt=[$t0], x1=[$t7])\n    CalciteEnumerableGraphLookup(fromField=[txt], toField=[txt], outputField=[x1], depthField=[null], maxDepth=[0], bidirectional=[false])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[LIMIT->100], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":100,\"timeout\":\"1m\"}, requestedTotalSize=100, pageSize=null, startFrom=0)])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, u]], PushDownContext=[[PROJECT->[txt]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"txt\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], txt=[$t0], x1=[$t7])\n    CalciteEnumerableGraphLookup(fromField=[txt], toField=[txt], outputField=[x1], depthField=[null], maxDepth=[0], bidirectional=[false])\n      EnumerableLimit(fetch=[100])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableCalc(expr#0..6=[{inputs}], txt=[$t0])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, u]])\n"
