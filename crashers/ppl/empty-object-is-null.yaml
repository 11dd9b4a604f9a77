format: 1
language: ppl
title: With pushdown, an object without values counts as null
family:
  traits: [null test, object in the mapping]
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        o: {properties: {}}
    docs:
    - {o: {}}
query: source=t | where isnull(o)
expect:
  columns: [o]
  rows: []
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra {}"
  wrong: with pushdown
  culprit: where
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[o], FILTER->IS NULL($0), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"query\":{\"bool\":{\"must_not\":[{\"exists\":{\"field\":\"o\",\"boost\":1.0}}],\"adjust_pure_negative\":true,\"boost\":1.0}},\"_source\":{\"includes\":[\"o\"],\"excludes\":[]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..6=[{inputs}], expr#7=[IS NULL($t0)], o=[$t0], $condition=[$t7])\n    CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  extra: [{}]
