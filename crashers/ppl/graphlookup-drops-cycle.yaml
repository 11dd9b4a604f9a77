format: 1
language: ppl
title: graphLookup leaves out a document whose edge leads to a value that it has seen
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "n": {type: integer}
    docs:
    - {n: 1}
query: source=t | graphLookup t start=n edge=n-->n as x1
expect:
  count: 1
finding:
  oracle: evaluator
  symptom: wrong answer with pushdown
  difference: changed
  message: "wrong with pushdown: [1, []] instead of [1, [({\"n\": 1} or {\"n\": 1})]]"
  wrong: with pushdown
  culprit: graphlookup
  plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], n=[$t0], x1=[$t7])\n    CalciteEnumerableGraphLookup(fromField=[n], toField=[n], outputField=[x1], depthField=[null], maxDepth=[0], bidirectional=[false])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[LIMIT->100], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":100,\"timeout\":\"1m\"}, requestedTotalSize=100, pageSize=null, startFrom=0)])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], n=[$t0], x1=[$t7])\n    CalciteEnumerableGraphLookup(fromField=[n], toField=[n], outputField=[x1], depthField=[null], maxDepth=[0], bidirectional=[false])\n      EnumerableLimit(fetch=[100])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableCalc(expr#0..6=[{inputs}], n=[$t0])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[1, ["({\"n\": 1} or {\"n\": 1})"]]]
  extra: [[1, []]]
