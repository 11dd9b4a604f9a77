format: 1
language: ppl
title: head removes a member selected next to its object
link: https://github.com/opensearch-project/sql/issues/5518
family:
  traits: [object beside member]
  any_symptom: true
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        o: {properties: {p: {type: keyword}}}
    docs: []
query: source=t | fields o.p, o | head
expect:
  columns: ["o.p", o]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: columns
  message: "wrong with and without pushdown: columns \"o:struct\" instead of [\"o.p:string\", \"o:struct\"]"
  wrong: with and without pushdown
  culprit: head
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[o], LIMIT->10, LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"o\"],\"excludes\":[]}}, requestedTotalSize=10, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], o=[$t0])\n    EnumerableLimit(fetch=[10])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["o.p:string", "o:struct"]]
  extra: ["o:struct"]
