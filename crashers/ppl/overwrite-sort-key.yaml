format: 1
language: ppl
title: With pushdown, overwriting a sort key with a cast of the next key loses the order
fails_on: [opensearch-3.5, opensearch-3.8]
indexes:
  s:
    mappings:
      properties:
        id: {type: integer}
        x3: {type: integer}
    docs:
    - {id: 1, x3: 2}
    - {id: 2, x3: 1}
query: source=s | sort x3, id | eval x3 = cast(id as LONG)
expect:
  columns: [id, x3]
  rows:
  - [2, 2]
  - [1, 1]
  ordered: true
finding:
  oracle: pushdown
  symptom: wrong answer with pushdown
  difference: order
  message: "wrong with pushdown: order [1, 1], [2, 2] instead of [2, 2], [1, 1]"
  wrong: with pushdown
  culprit: eval
  plan: "EnumerableCalc(expr#0=[{inputs}], expr#1=[SAFE_CAST($t0)], proj#0..1=[{exprs}])\n  CalciteEnumerableIndexScan(table=[[OpenSearch, s]], PushDownContext=[[PROJECT->[id, x3], SORT->[{\n  \"id\" : {\n    \"order\" : \"asc\",\n    \"missing\" : \"_last\"\n  }\n}], LIMIT->10000, PROJECT->[id]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"size\":10000,\"timeout\":\"1m\",\"_source\":{\"includes\":[\"id\"]},\"sort\":[{\"id\":{\"order\":\"asc\",\"missing\":\"_last\"}}]}, requestedTotalSize=10000, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..7=[{inputs}], expr#8=[SAFE_CAST($t0)], id=[$t0], x3=[$t8])\n    EnumerableSort(sort0=[$1], sort1=[$0], dir0=[ASC-nulls-first], dir1=[ASC-nulls-first])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, s]])\n"
  missing: [[2, 2], [1, 1]]
  extra: [[1, 1], [2, 2]]
