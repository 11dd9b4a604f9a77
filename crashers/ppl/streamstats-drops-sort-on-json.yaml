format: 1
language: ppl
title: With pushdown, streamstats loses a sort on a computed text
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs:
    - {id: 2}
    - {id: 1}
query: source=t | eval x1 = json_object('a', id) | sort x1 | streamstats count() as x2 by id | fields id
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
  culprit: fields
  plan: "EnumerableCalc(expr#0..2=[{inputs}], id=[$t0])\n  CalciteEnumerableTopK(sort0=[$2], dir0=[ASC], fetch=[10000])\n    EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableCalc(expr#0=[{inputs}], expr#1=[FLAG(NULL_ON_NULL)], expr#2=['a'], expr#3=[JSON_OBJECT($t1, $t2, $t0)], id=[$t0], x1=[$t3])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableCalc(expr#0..2=[{inputs}], id=[$t0])\n  EnumerableLimit(fetch=[10000])\n    EnumerableSort(sort0=[$2], dir0=[ASC])\n      EnumerableWindow(window#0=[window(rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n        EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n          EnumerableCalc(expr#0..6=[{inputs}], expr#7=[FLAG(NULL_ON_NULL)], expr#8=['a'], expr#9=[JSON_OBJECT($t7, $t8, $t0)], id=[$t0], x1=[$t9])\n            CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [1, 2]
  extra: [2, 1]
