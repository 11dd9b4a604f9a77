format: 1
language: ppl
same_as: head-drops-member
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        o: {properties: {p: {type: keyword}}}
    docs: []
query: source=t | fields o, o.p | eval x1 = o
expect:
  columns: [o, "o.p", x1]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: columns
  message: "wrong with and without pushdown: columns [\"o:struct\", \"x1:struct\"] instead of [\"o:struct\", \"o.p:string\", \"x1:struct\"]"
  wrong: with and without pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], o=[$t0], x1=[$t0])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[o], LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"o\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], o=[$t0], x1=[$t0])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["o:struct", "o.p:string", "x1:struct"]]
  extra: [["o:struct", "x1:struct"]]
