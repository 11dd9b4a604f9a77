format: 1
language: ppl
title: eval of a subquery does not replace an existing field
family:
  traits: [overwrite, subquery]
  any_symptom: true
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
        "n": {type: integer}
    docs: []
query: source=t | eval n = [ source=t | stats max(k) as x ] | fields n
expect:
  columns: [n]
  rows: []
finding:
  oracle: evaluator
  symptom: a column has type string as int
  telling: true
  difference: columns
  message: "wrong with and without pushdown: columns \"n:int\" instead of \"n:string\""
  wrong: with and without pushdown
  culprit: fields
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"n\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], n=[$t0])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: ["n:string"]
  extra: ["n:int"]
