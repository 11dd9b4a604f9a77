format: 1
language: ppl
same_as: subquery-does-not-overwrite
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        txt: {type: keyword}
    docs: []
  u:
    mappings:
      properties:
        n2: {type: short}
    docs: []
query: source=t | eval txt = [ source=u ] | fields txt
expect:
  columns: [txt]
  rows: []
finding:
  oracle: evaluator
  symptom: a column has type smallint as string
  telling: true
  difference: columns
  message: "wrong with and without pushdown: columns \"txt:string\" instead of \"txt:smallint\""
  wrong: with and without pushdown
  culprit: fields
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[txt], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"txt\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], txt=[$t0])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: ["txt:smallint"]
  extra: ["txt:string"]
