format: 1
language: ppl
title: After sort and dedup, a second sort is lost
fails_on: [opensearch-3.5]
passes_on: [opensearch-3.8]
indexes:
  t:
    mappings:
      properties:
        "@timestamp": {type: keyword}
        dbl: {type: integer}
        id: {type: integer}
        k: {type: keyword}
        "n": {type: integer}
        n2: {type: integer}
        o: {properties: {}}
    docs:
    - {"@timestamp": b, dbl: 2, id: 1, k: a, n: 2, n2: 1, o: {}}
    - {"@timestamp": a, dbl: 1, id: 2, n: 1, n2: 2, o: {}}
query: source=t | sort - id | dedup n2 | fields k, n2 | sort - n2
expect:
  columns: [k, n2]
  rows:
  - [null, 2]
  - [a, 1]
  ordered: true
finding:
  oracle: pushdown
  symptom: wrong answer without pushdown
  difference: order
  message: "wrong without pushdown: order [\"a\", 1], [null, 2] instead of [null, 2], [\"a\", 1]"
  wrong: without pushdown
  culprit: sort
  plan: "CalciteEnumerableTopK(sort0=[$1], dir0=[DESC-nulls-last], fetch=[10000])\n  EnumerableCalc(expr#0..2=[{inputs}], expr#3=[1], expr#4=[<=($t2, $t3)], k=[$t1], n2=[$t0], $condition=[$t4])\n    EnumerableWindow(window#0=[window(partition {0} rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      CalciteEnumerableIndexScan(table=[[OpenSearch, t]], PushDownContext=[[PROJECT->[n2, id, k], FILTER->IS NOT NULL($0), PROJECT->[n2, k], SORT->[{\n  \"k\" : {\n    \"order\" : \"desc\",\n    \"missing\" : \"_last\"\n  }\n}]], OpenSearchRequestBuilder(sourceBuilder={\"from\":0,\"timeout\":\"1m\",\"query\":{\"exists\":{\"field\":\"n2\",\"boost\":1.0}},\"_source\":{\"includes\":[\"n2\",\"k\"],\"excludes\":[]},\"sort\":[{\"k\":{\"order\":\"desc\",\"missing\":\"_last\"}}]}, requestedTotalSize=2147483647, pageSize=null, startFrom=0)])\n"
  unpushed_plan: "EnumerableLimit(fetch=[10000])\n  EnumerableCalc(expr#0..13=[{inputs}], expr#14=[1], expr#15=[<=($t13, $t14)], k=[$t3], n2=[$t1], $condition=[$t15])\n    EnumerableWindow(window#0=[window(partition {1} rows between UNBOUNDED PRECEDING and CURRENT ROW aggs [ROW_NUMBER()])])\n      EnumerableCalc(expr#0..12=[{inputs}], expr#13=[IS NOT NULL($t1)], proj#0..12=[{exprs}], $condition=[$t13])\n        EnumerableSort(sort0=[$2], dir0=[DESC-nulls-last])\n          CalciteEnumerableIndexScan(table=[[OpenSearch, t]])\n"
  missing: [[null, 2], [a, 1]]
  extra: [[a, 1], [null, 2]]
