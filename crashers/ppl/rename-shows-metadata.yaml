format: 1
language: ppl
title: A wildcard rename also exposes metadata columns
link: https://github.com/opensearch-project/sql/issues/5099
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
    docs: []
query: source=t | rename * as r_*
expect:
  columns: [r_k]
  rows: []
finding:
  oracle: evaluator
  symptom: wrong answer without pushdown
  difference: columns
  message: "wrong with and without pushdown: columns [\"r_k:string\", \"r__id:string\", \"r__index:string\", \"r__score:float\", \"r__maxscore:float\", \"r__sort:bigint\", \"r__routing:string\"] instead of \"r_k:string\""
  wrong: with and without pushdown
  culprit: rename
  plan: "EnumerableLimit(fetch=[10000])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: ["r_k:string"]
  extra: [["r_k:string", "r__id:string", "r__index:string", "r__score:float", "r__maxscore:float", "r__sort:bigint", "r__routing:string"]]
