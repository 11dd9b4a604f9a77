format: 1
language: ppl
title: An escaped backslash in LIKE also escapes the next wildcard
link: https://github.com/opensearch-project/sql/issues/5627
family:
  traits: [escape, like]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
    docs:
    - {k: "a\\b"}
query: source=t | where like(k, '%\\\\%')
expect:
  columns: [k]
  rows:
  - ["a\\b"]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: missing
  message: "wrong with pushdown: missing \"a\\\\b\""
  wrong: with pushdown
  culprit: where
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[k], FILTER->ILIKE($0, '%\\\\%':VARCHAR, '\\'), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"query\":{\"wildcard\":{\"k\":{\"wildcard\":\"*\\\\*\",\"case_insensitive\":true,\"boost\":1.0}}},\"_source\":{\"includes\":[\"k\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=['%\\\\%':VARCHAR], expr#8=['\\'], expr#9=[ILIKE($t0, $t7, $t8)], k=[$t0], $condition=[$t9])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: ["a\\b"]
