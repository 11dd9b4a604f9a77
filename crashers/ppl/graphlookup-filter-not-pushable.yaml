format: 1
language: ppl
title: A graphLookup filter that cannot be pushed down fails inside the engine
fails_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
        o: {properties: {q: {properties: {}}}}
    docs: []
query: graphlookup t start = - 2.4f edge=x- <->q filter = ( not not `o.q` ) as `k`
finding:
  oracle: error
  symptom: "Error: Cannot push down filter for graphLookup: Can't convert NOT(NOT($N))"
  telling: true
  message: "fails with pushdown: Error: SQLException: exception while executing query: Cannot push down filter for graphLookup: Can't convert NOT(NOT($2))"
  wrong: with pushdown
  culprit: graphlookup
  plan: "EnumerableLimit(fetch=[10000])\n  CalciteEnumerableGraphLookup(fromField=[x-], toField=[q], outputField=[k], depthField=[null], maxDepth=[0], bidirectional=[true], startValues=[[-2.4]], filter=[NOT(NOT($2))])\n    EnumerableValues(tuples=[[]])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[k, o, o.q]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"k\",\"o\",\"o.q\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  CalciteEnumerableGraphLookup(fromField=[x-], toField=[q], outputField=[k], depthField=[null], maxDepth=[0], bidirectional=[true], startValues=[[-2.4]], filter=[NOT(NOT($2))])\n    EnumerableValues(tuples=[[]])\n    EnumerableCalc(expr#0..8=[{inputs}], proj#0..2=[{exprs}])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
