format: 1
language: ppl
same_as: sort-on-one-expression-twice-not-pushed
family:
  traits: [one expression twice, sort]
  any_symptom: true
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        id: {type: integer}
        k: {type: keyword}
    docs:
    - {id: 2, k: a}
    - {id: 1}
query: source=t | eval x2 = abs(id) | eval x5 = x2 | sort x5, x2 | eval k = isnull(id)
expect:
  columns: [id, k, x2, x5]
  rows:
  - [1, false, 1, 1]
  - [2, false, 2, 2]
  ordered: true
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: order
  message: "wrong with pushdown: order [2, false, 2, 2], [1, false, 1, 1] instead of [1, false, 1, 1], [2, false, 2, 2]"
  wrong: with pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[ABS($t0)], expr#2=[IS NULL($t0)], proj#0..1=[{exprs}], x5=[$t1], k=[$t2])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[id]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"],\"excludes\":[]}}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], expr#3=[IS NULL($t0)], proj#0..3=[{exprs}])\n    EnumerableSort(sort0=[$2], sort1=[$1], dir0=[ASC-nulls-first], dir1=[ASC-nulls-first])\n      EnumerableCalc(expr#0..7=[{inputs}], expr#8=[ABS($t0)], id=[$t0], x2=[$t8], x5=[$t8])\n        CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[1, false, 1, 1], [2, false, 2, 2]]
  extra: [[2, false, 2, 2], [1, false, 1, 1]]
