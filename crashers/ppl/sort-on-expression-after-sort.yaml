format: 1
language: ppl
title: With pushdown, a sort on an expression is lost after another sort
family:
  traits: [computed, sort twice]
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
    docs:
    - {id: 2}
    - {id: 1}
query: source=t | eval x1 = abs(id) | sort id | sort x1
expect:
  columns: [id, x1]
  rows:
  - [1, 1]
  - [2, 2]
  ordered: true
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: order
  message: "wrong with pushdown: order [2, 2], [1, 1] instead of [1, 1], [2, 2]"
  wrong: with pushdown
  culprit: sort
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[ABS($t0)], proj#0..1=[{exprs}])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableSort(sort0=[$1], dir0=[ASC-nulls-first])\n    EnumerableCalc(expr#0..6=[{inputs}], expr#7=[ABS($t0)], id=[$t0], x1=[$t7])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[1, 1], [2, 2]]
  extra: [[2, 2], [1, 1]]
