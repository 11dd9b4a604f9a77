format: 1
language: ppl
same_as: sort-as-number-then-script
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs:
    - {id: 2}
    - {id: 1}
query: source=t | sort num(id) | where isnotnull(id)
expect:
  columns: [id]
  rows:
  - [1]
  - [2]
  ordered: true
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: order
  message: "wrong with pushdown: order 2, 1 instead of 1, 2"
  wrong: with pushdown
  culprit: where
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id], FILTER->IS NOT NULL($0), LIMIT->10000], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"query\":{\"exists\":{\"field\":\"id\",\"boost\":1.0}},\"_source\":{\"includes\":[\"id\"]}}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], expr#2=[IS NOT NULL($t0)], id=[$t0], $condition=[$t2])\n    EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n      EnumerableCalc(expr#0..6=[{inputs}], expr#7=[SAFE_CAST($t0)], id=[$t0], $f7=[$t7])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [1, 2]
  extra: [2, 1]
