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
query: source=t | fields o, o.p | sort o.p
expect:
  columns: [o, "o.p"]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: columns
  message: "wrong with and without pushdown: columns \"o:struct\" instead of [\"o:struct\", \"o.p:string\"]"
  wrong: with and without pushdown
  culprit: sort
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[o, o.p], SORT->[{\n  \"o.p\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_first\"\n  }\n}], LIMIT->10000, PROJECT->[o]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"o\"],\"excludes\":[]},\"sort\":[{\"o.p\":{\"order\":\"asc\",\"missing\":\"_first\"}}]}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..7=[{inputs}], o=[$t0])\n  EnumerableLimit(fetch=[10000])\n    EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [["o:struct", "o.p:string"]]
  extra: ["o:struct"]
