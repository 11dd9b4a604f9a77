format: 1
language: ppl
title: Negated LIKE matches rows without the field
link: https://github.com/opensearch-project/sql/issues/5169
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
    docs:
    - {}
query: source=t | where not like(k, 'a')
expect:
  columns: [k]
  rows: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra null"
  wrong: with pushdown
  culprit: where
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[k], FILTER->NOT(ILIKE($0, 'a', '\\')), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must_not\":[{\"wildcard\":{\"k\":{\"wildcard\":\"a\",\"case_insensitive\":true,\"boost\":1.0}}}],\"adjust_pure_negative\":true,\"boost\":1.0}},\"_source\":{\"includes\":[\"k\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=['a'], expr#8=['\\'], expr#9=[ILIKE($t0, $t7, $t8)], expr#10=[NOT($t9)], k=[$t0], $condition=[$t10])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  extra: [null]
