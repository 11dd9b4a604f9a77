format: 1
language: ppl
title: A pushed sort with a count on an expression returns too many rows
family:
  traits: [computed, head, sort]
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs:
    - {id: 1}
    - {id: 2}
query: source=t | eval x1 = round(id) | sort 1 x1 | fields id
expect:
  columns: [id]
  rows:
  - [1]
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: extra
  message: "wrong with pushdown: extra 2"
  wrong: with pushdown
  culprit: fields
  plan: "CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..1=[{inputs}], id=[$t0])\n    EnumerableLimit(fetch=[1])\n      EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n        EnumerableCalc(expr#0..6=[{inputs}], expr#7=[ROUND($t0)], id=[$t0], x1=[$t7])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  extra: [2]
