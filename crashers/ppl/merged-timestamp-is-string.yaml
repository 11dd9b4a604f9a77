format: 1
language: ppl
title: A timestamp becomes a string wherever two types are merged
link: https://github.com/opensearch-project/sql/issues/5147
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "@timestamp": {type: date}
    docs: []
query: multisearch [ source=t ] [ source=t ]
expect:
  columns: ["@timestamp"]
  rows: []
finding:
  oracle: evaluator
  symptom: a column has type timestamp as string
  telling: true
  difference: columns
  message: "wrong with and without pushdown: columns \"@timestamp:string\" instead of \"@timestamp:timestamp\""
  wrong: with and without pushdown
  culprit: multisearch
  plan: "CalciteEnumerableTopK(sort0=[$0], dir0=[DESC], fetch=[10000])\n  EnumerableUnion(all=[true])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[@timestamp]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"@timestamp\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[@timestamp]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"@timestamp\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$0], dir0=[DESC])\n    EnumerableUnion(all=[true])\n      EnumerableCalc(expr#0..6=[{inputs}], @timestamp=[$t0])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n      EnumerableCalc(expr#0..6=[{inputs}], @timestamp=[$t0])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: ["@timestamp:timestamp"]
  extra: ["@timestamp:string"]
