format: 1
language: ppl
same_as: not-in-keeps-nulls
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        k: {type: keyword}
    docs:
    - {}
query: source=t | where not (k between 'a' and 'a')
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
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[k], FILTER->SEARCH($0, Sarg[(-∞..'a':VARCHAR), ('a':VARCHAR..+∞)]:VARCHAR), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must_not\":[{\"terms\":{\"k\":[\"a\"],\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}},\"_source\":{\"includes\":[\"k\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[Sarg[(-∞..'a':VARCHAR), ('a':VARCHAR..+∞)]:VARCHAR], expr#8=[SEARCH($t0, $t7)], k=[$t0], $condition=[$t8])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  extra: [null]
